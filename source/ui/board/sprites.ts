import type {Theme} from '../../engine/rules.js';
import type {Mark} from '../../engine/view.js';
import {palette} from '../palette.js';
import {drawBlocks} from './blocks.js';
import {Canvas} from './canvas.js';
import type {Figure} from './figure.js';
import {drawLetters} from './letters.js';

/** A cell as styled text, a string for each row. */
export type Sprite = readonly string[];

const themes = {letters: drawLetters, blocks: drawBlocks};

const badges = {
	next: ['g', palette.red.text.bold],
	danger: ['×', palette.red.tile],
	hint: ['+', palette.green.tile],
} as const;

/** A game has only a few dozen looks, so each is drawn once. */
const drawn = new Map<string, Sprite>();

export function drawSprite(
	theme: Theme,
	scale: number,
	figure: Figure,
	mark?: Mark['kind'],
): Sprite {
	const key = [theme, scale, mark, ...Object.values(figure)].join();
	let sprite = drawn.get(key);
	if (!sprite) {
		const canvas = new Canvas(scale);
		themes[theme](canvas, figure);
		if (mark) {
			// A mark goes on each side of the symbol that has room, so that it hides nothing.
			const [badge, style] = badges[mark];
			const reach = scale > 2 ? 2 : 1;
			canvas.write(badge, style, -reach).write(badge, style, reach);
		}

		drawn.set(key, (sprite = canvas.lines()));
	}

	return sprite;
}
