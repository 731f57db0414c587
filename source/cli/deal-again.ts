import {formatSize} from '../engine/geometry.js';
import type {Setup} from '../engine/setup.js';
import {printable} from '../failure.js';
import {levelOf} from '../games/puzzle/index.js';
import {fixedBoardOf, optionsOf} from '../games/setup.js';

function quoted(word: string): string {
	if (/^[\w./-]+$/.test(word)) return word;
	// cmd.exe keeps single quotes as part of a name, and no name there can hold a double one.
	if (process.platform === 'win32') return `"${printable(word)}"`;
	return `'${printable(word).replaceAll("'", String.raw`'\''`)}'`;
}

/** The command that deals a setup. A record keeps only the name of its maze, not the path. */
export function commandToDeal(setup: Setup, mazeFile?: string): string {
	const {mode, puzzle, jumps, seed} = setup;
	const fixed = fixedBoardOf(setup);
	const level = levelOf(setup);
	const board = level ? `--level ${level}` : fixed && `--maze ${quoted(mazeFile ?? fixed.name)}`;
	if (puzzle && board) return `pac-cookie --mode ${mode} ${board}`;
	return [
		`pac-cookie --mode ${mode}`,
		...(puzzle ? [] : [board ?? `--size ${formatSize(setup)}`]),
		...optionsOf(setup).map(([name, value]) => `--${name} ${value}`),
		...(jumps ? [`--jumps ${quoted(jumps.map(({x, y}) => `${x},${y}`).join(' '))}`] : []),
		`--seed ${seed}`,
	].join(' ');
}
