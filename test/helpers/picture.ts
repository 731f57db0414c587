import {emulator} from './terminal.js';

const keys =
	'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&*+=?@^~<>/:;()[]{}';

/** What can be seen of a cell's style. A blank shows only its background. */
function styleOf(cell) {
	const colours = [
		cell.isFgDefault() ? 'text' : cell.getFgColor(),
		cell.isBgDefault() ? 'paper' : cell.getBgColor(),
	];
	const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
	const isBlank = cell.getChars().trim() === '';
	const front = isBlank ? '' : `${cell.isBold() ? 'bold ' : ''}${ink}`;
	const style = `${front}${paper === 'paper' ? '' : ` on ${paper}`}`.trim();
	return style === 'text' ? '' : style;
}

/**
 * A frame as text that a diff can show: its characters, the same grid with a letter for each style,
 * and what the letters stand for. Colours are numbers of the 256-colour palette.
 */
export async function pictureOf(frame, [columns, rows]) {
	const {terminal, write, screen} = emulator(columns, rows);
	await write(frame.replaceAll('\n', '\r\n'));
	const grid = Array.from({length: rows}, (_, y) =>
		Array.from({length: columns}, (_, x) => styleOf(terminal.buffer.active.getLine(y).getCell(x))),
	);
	const styles = [...new Set(grid.flat())].filter(Boolean).sort();
	const keyOf = style => (style ? keys[styles.indexOf(style)] : ' ');
	const map = grid.map(row => row.map(keyOf).join('').trimEnd());
	const legend = styles.map(style => `${keyOf(style)} ${style}`);
	return `${[screen(), map.join('\n'), legend.join('\n')].join('\n\n')}\n`;
}
