import chalk from 'chalk';
import {expect, test} from 'vitest';

// The screens read this as they load.
chalk.level = 1;
const {Colour, ghostColours, inks, palette, papers} = await import('../../source/ui/colours.js');
const {modes} = await import('../../source/games/index.js');
const {gameOf, show} = await import('../helpers/screen.js');

test('the four ghosts, a cookie and Pac-Man differ by more than brightness', () => {
	const ghosts = Object.values(ghostColours).map(([body]) => body);
	const hues = [...ghosts, 'edible', 'brown', 'yellow'].map(name => inks[Colour[name]].at(-2));
	expect(new Set(hues).size).toBe(7);
});

const colour8 = /\u001B\[(90|100|[34]8;5;8)m/;

test('no colour is number 8, which some schemes use for the background', () => {
	const words = Object.values(palette).flatMap(({text, tile}) => [text('a'), tile('a')]);
	expect([...inks, ...papers, ...words].filter(each => colour8.test(each))).toEqual([]);
});

test.each(Object.keys(modes))('no screen of %s uses colour 8', mode => {
	const app = show(gameOf(mode), {size: [120, 30]});
	for (const key of ['b', '?', '\r', '\r']) {
		expect(app.styledFrame()).toMatch(/\u001B\[[39][1-7]m/);
		expect(app.styledFrame()).not.toMatch(colour8);
		app.press(key);
	}
});
