import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {dailySetup} from '../../source/games/daily.js';
import {gameOf, playOn} from '../helpers/games.js';
import {down, enter, escape, left, right, tab, up} from '../helpers/keys.js';
import {figure, show} from '../helpers/screen.js';
import {homeWith, recordsIn} from '../helpers/store.js';

// It is already February in UTC.
beforeEach(() => {
	vi.stubEnv('TZ', 'America/Los_Angeles');
	vi.setSystemTime('2030-01-31T22:30:00-08:00');
});
afterEach(() => void vi.useRealTimers().unstubAllEnvs());

const afterMidnight = '2030-02-01T00:02:00-08:00';
const pageUp = '\u001B[5~';

async function openDaily(options) {
	const app = show({name: 'daily'}, options);
	await app.sees('Streak');
	return app;
}

/** A stored win at a day's menu game, which wastes some moves against the wall. */
function winOn(day, wasted = 0, begun = day) {
	const game = gameOf(dailySetup('menu', day));
	const {route} = game.rules.solver.hint(game.state);
	const won = {...playOn(game, 'l'.repeat(wasted) + route), par: route.length};
	return [won, {begun: `${begun}T12:00:00.000-08:00`}];
}

function win(app) {
	const {rules, state} = app.autosave.session;
	app.think();
	const keys = {u: 'w', l: 'a', d: 's', r: 'd'};
	app.press(...Array.from(rules.solver.solve(state).route, step => keys[step]));
}

/** The words on the screen, whatever frames and line breaks lie between them. */
const wordsOf = frame =>
	frame
		.split('\n')
		.map(line => /^│(.*)│/.exec(line)?.[1] ?? line)
		.join(' ')
		.replaceAll(/ +/g, ' ');

test.each([[[40, 12]], [[80, 24]]])(
	"the day's puzzle leads, and its win shows the streak and the text to share, in %j",
	async size => {
		const app = await openDaily({size, ...homeWith(winOn('2030-01-30'))});
		expect(app.frame()).toMatch(
			/Daily 2030-01-31[^]*1 day\.[^]*› Puzzle +not played[^]*Menu game[^]*Arcade[^]*in 1 h 30 min/,
		);
		expect(app.frame()).not.toContain('Pac-Cookie');
		app.press(enter);
		app.think();
		const {rules, state} = app.autosave.session;
		const {route} = rules.solver.solve(state);
		app.think();
		app.press(...Array.from(route, step => ({u: up, l: left, d: down, r: right})[step]));

		const text = `pac-cookie daily 2030-01-31, Puzzle: ${route.length} moves, par ${route.length} ★★★, unaided`;
		expect(figure(app.frame(), 'Streak')).toBe('2');
		expect(wordsOf(app.frame())).toContain(text);
		app.press('c');
		expect(wordsOf(app.frame())).toContain(text);
		expect(app.frame()).toContain('Asked the terminal to copy it.');

		app.choose('Daily');
		await app.sees(/Streak: 2 days[^]*Puzzle +\d+ moves ★★★[^]*pac-cookie daily 2030-01-31/);
		app.press('c');
		expect(app.copy.mock.calls).toEqual([[text], [text]]);
		expect(app.frame().split('\n')).toHaveLength(size[1]);
	},
);

test('there is nothing to copy before a result', async () => {
	const app = await openDaily();
	app.press('c');
	expect([app.frame().includes('Invalid key'), app.copy.mock.calls]).toEqual([true, []]);
});

test('starting over after midnight keeps the day, and practice is a fresh game', async () => {
	const app = await openDaily();
	app.choose('Menu game');
	app.press('d', escape);
	vi.setSystemTime(afterMidnight);
	app.choose('Start over');
	win(app);
	expect(figure(app.frame(), 'Streak')).toBe('1');
	await app.writes.flush();
	expect(recordsIn(app.folder, 'finished')[0].begun).toBe('2030-01-31T22:30:00.000-08:00');

	// The first Enter only closes the last typed command.
	app.press(enter, enter);
	await app.sees(/Daily 2030-02-01[^]*Streak: 1 day/);
	app.press(left);
	app.choose('Menu game');
	expect(figure(app.frame(), 'Moves')).toBe('0');
});

test("after practice, the text to share is still the first try's", async () => {
	const app = await openDaily(homeWith(winOn('2030-01-31', 30)));
	app.choose('Menu game');
	win(app);
	expect(app.frame()).toMatch(/Practice\.[^]*pac-cookie daily 2030-01-31, .* ★☆☆/);
});

test('a game that version 1.0.0 began counts, whenever it was saved', async () => {
	const begun = [
		gameOf(dailySetup('menu', '2030-01-30'), 'd'),
		{saved: '2030-01-31T20:00:00.000Z'},
	];
	const app = await openDaily(homeWith(begun));
	app.press(left);
	expect(app.frame()).toMatch(/Menu game +begun[^]*Finish what you began/);
	app.choose('Menu game');
	expect(app.frame()).toMatch(/Menu game · daily 2030-01-30[^]*Moves +1 /);
	win(app);
	expect(figure(app.frame(), 'Streak')).toBe('1');
});

test("after a sleep past midnight, the game that is dealt is the new day's", async () => {
	const app = await openDaily();
	vi.setSystemTime(afterMidnight);
	app.choose('Menu game');
	expect(app.autosave.session.setup.seed).toBe(20_300_201);
});

test("a daily seed from Set up is the player's own date", () => {
	const app = show({name: 'setup'});
	while (!/› Seed/.test(app.frame())) app.press(down);
	app.press(left, enter);
	expect(app.autosave.session.setup.seed).toBe(20_300_131);
});

test('the calendar marks each result without colour, and leads to earlier days', async () => {
	const lost = gameOf(dailySetup('pac-cookie', '2030-01-23'), 'rl'.repeat(60));
	const begun = gameOf(dailySetup('menu', '2030-01-24'), 'd');
	const games = [winOn('2030-01-21'), winOn('2030-01-22', 30, '2030-01-25'), lost, begun];
	const app = await openDaily({size: [40, 12], ...homeWith(...games)});
	app.choose('Calendar');
	expect(app.frame()).toMatch(/January 2030[^]*21★ +22\+ +23× +24… +25 [^]*\[31 ]/);
	app.press(down, right, up, left, left);
	expect(app.frame()).toMatch(/\[22\+][^]*1 of 3 stars/);
	app.press(enter);
	expect(app.frame()).toMatch(/Daily 2030-01-22[^]*› Puzzle[^]*★☆☆[^]*too late for a streak/);

	app.resize([80, 24]);
	expect(app.frame()).toMatch(/21 +\[22 ] +23 +24 .*\n.*★★★ +★☆☆ +× +…/);
	app.press(tab, pageUp, enter);
	app.choose('Menu game');
	expect(app.autosave.session.setup.seed).toBe(20_291_222);
});

test.each([
	[
		'a result',
		1,
		/Its day loses this result\.[^]*streak falls from 3 to 1\.[^]*longest streak falls from 3 to 1\./,
	],
	[
		'a result that has practice after it',
		2,
		/★★★\s+A practice game becomes the result\.\s+› Keep it/,
	],
	['practice', 3, /★★☆\s+› Keep it/],
])('the question before deleting %s says what it costs', async (_, index, expected) => {
	const games = [
		...['29', '30', '31'].map(date => winOn(`2030-01-${date}`)),
		winOn('2030-01-31', 1),
	];
	const app = show({name: 'games'}, {size: [40, 12], ...homeWith(...games)});
	await app.sees('1 of 4');
	app.press(...Array(3 - index).fill(down), enter);
	app.choose('Delete');
	expect(app.frame()).toMatch(expected);
	expect(app.frame()).toMatch(/Delete this game\?[^]*Delete it for good/);
});
