import type {Parsed, Place} from './parsed.js';

const width = 28;
const height = 29;
const cells = width * height;

/** The maze symbol for each number from 0 to 9. */
const symbols = ' %.o-GGGGP';

function* wordsOf(lines: readonly string[]): Generator<{word: string; place: Place}> {
	for (const [y, line] of lines.entries()) {
		for (const match of line.matchAll(/\S+/g)) {
			yield {word: match[0], place: {line: y + 1, column: match.index + 1}};
		}
	}
}

const quoted = (word: string) => `"${word.length > 12 ? `${word.slice(0, 12)}...` : word}"`;

function faultIn(word: string, index: number): string | undefined {
	if (index < cells) {
		return /^\d$/.test(word) ? undefined : `unknown cell ${quoted(word)}; a level has 0 to 9`;
	}

	if (index > cells) return `it goes on after ${height} rows of ${width} and the level number`;
	return /^\d+$/.test(word) ? undefined : `${quoted(word)} is no level number`;
}

/** Reads a pacman4console level: a number for each cell, then the level's own, which is unused. */
export function readDat(lines: readonly string[]): Parsed {
	const places: Place[] = [];
	let picture = '';
	for (const {word, place} of wordsOf(lines)) {
		const cause = faultIn(word, places.length);
		if (cause) return {cause, place};
		if (places.length < cells) picture += symbols[Number(word)];
		places.push(place);
	}

	if (places.length <= cells) {
		const cause =
			`it is cut off after ${places.length} of ${cells + 1} numbers ` +
			`(${height} rows of ${width}, then the level number)`;
		return {cause, place: places.at(-1)};
	}

	return {
		rows: Array.from({length: height}, (_, y) => picture.slice(y * width, (y + 1) * width)),
		placeOf: (x, y) => places[y * width + x]!,
	};
}
