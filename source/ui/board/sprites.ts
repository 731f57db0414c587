import type {Theme} from '../../engine/rules.js';
import type {Mark} from '../../engine/view.js';
import {palette} from '../palette.js';
import {drawBlocks} from './blocks.js';
import {Canvas} from './canvas.js';
import type {Subject} from './subject.js';
import {drawLetters} from './letters.js';

/** A cell as styled text, a string for each row. */
export type Sprite = readonly string[];

const themes = {letters: drawLetters, blocks: drawBlocks};

const badges = {
	next: ['g', palette.red.solid],
	danger: ['×', palette.red.tile],
	hint: ['+', palette.green.tile],
} as const;

export const badgeOf = (kind: Mark['kind']): string => badges[kind][1](badges[kind][0]);

/** A game has only a few dozen looks, so each is drawn once. */
const drawn = new Map<string, Sprite>();

export function drawSprite(
	theme: Theme,
	scale: number,
	subject: Subject,
	mark?: Mark['kind'],
): Sprite {
	const key = [theme, scale, mark, ...Object.values(subject)].join();
	let sprite = drawn.get(key);
	if (!sprite) {
		const canvas = new Canvas(scale);
		themes[theme](canvas, subject);
		if (mark) {
			// A mark goes beside the symbol, so that it hides nothing; in a large cell, on both sides.
			const [badge, style] = badges[mark];
			for (const right of scale > 2 ? [1 - scale, scale - 1] : [1])
				canvas.write(badge, style, right);
		}

		drawn.set(key, (sprite = canvas.lines()));
	}

	return sprite;
}
