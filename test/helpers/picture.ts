import {inks, palette} from '../../source/ui/colours.js';
import {emulator} from './terminal.js';

const keys =
	'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&*+=?@^~<>/:;()[]{}';

/** The name of each colour of the table, by its number as a pixel and as a word. */
export const colourNames = new Map(
	Object.entries(palette).flatMap(([name, hue], index) =>
		[inks[index + 1], hue.name].map(code => [Number(/(\d+)[m)]$/.exec(code)?.[1]), name]),
	),
);
const nameOf = code => colourNames.get(code) ?? code;

/** What can be seen of a cell's style. A blank shows only its background. */
function styleOf(cell) {
	const colours = [
		cell.isFgDefault() ? 'text' : nameOf(cell.getFgColor()),
		cell.isBgDefault() ? 'paper' : nameOf(cell.getBgColor()),
	];
	const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
	const isBlank = cell.getChars().trim() === '';
	const front = isBlank ? '' : `${cell.isBold() ? 'bold ' : ''}${ink}`;
	const style = `${front}${paper === 'paper' ? '' : ` on ${paper}`}`.trim();
	return style === 'text' ? '' : style;
}

/**
 * A frame as text that a diff can show: its characters, the same grid with a letter for each style,
 * and what the letters stand for. Colours go by their names, so a new shade changes no frame.
 */
export async function pictureOf(frame, [columns, rows]) {
	const {terminal, write, screen} = emulator(columns, rows);
	await write(frame.replaceAll('\n', '\r\n'));
	const grid = Array.from({length: rows}, (_, y) =>
		Array.from({length: columns}, (_, x) => styleOf(terminal.buffer.active.getLine(y).getCell(x))),
	);
	const styles = [...new Set(grid.flat())].filter(Boolean);
	const keyOf = style => (style ? keys[styles.indexOf(style)] : ' ');
	const map = grid.map(row => row.map(keyOf).join('').trimEnd());
	const legend = styles.map(style => `${keyOf(style)} ${style}`);
	return `${[screen(), map.join('\n'), legend.join('\n')].join('\n\n')}\n`;
}
