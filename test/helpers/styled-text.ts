import {Chalk} from 'chalk';
import * as fc from 'fast-check';

const chalk = new Chalk({level: 3});
const styles = [
	String,
	chalk.bold,
	chalk.dim.bold,
	chalk.red,
	chalk.gray.inverse,
	chalk.ansi256(2),
	chalk.bgAnsi256(38).ansi256(48).bold,
	chalk.bgAnsi256(16).ansi256(196),
	chalk.bgAnsi256(196).ansi256(16),
	chalk.bgBlue.redBright,
	chalk.bgRgb(1, 2, 3),
	chalk.bgBlueBright.underline,
];

/** Lines of these characters in nested styles, as Ink's `<Text>` makes them. */
export function styledLines(characters) {
	const style = fc.constantFrom(...styles);
	const text = fc.string({unit: fc.constantFrom(...characters), maxLength: 4});
	const run = fc.tuple(style, text).map(([paint, words]) => paint(words));
	const nested = fc.tuple(style, run, run).map(([paint, ...runs]) => paint(runs.join('')));
	return fc.array(nested, {maxLength: 3}).map(runs => runs.join(''));
}
