import {formatSize} from '../engine/geometry.js';
import type {Setup} from '../engine/setup.js';
import {printable} from '../failure.js';
import {optionsOf} from '../games/setup.js';

const quoted = (word: string) =>
	/^[\w./-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", String.raw`'\''`)}'`;

/** The command that deals a setup. A record keeps only the name of its maze, not the path. */
export function commandToDeal(setup: Setup, mazeFile?: string): string {
	const {mode, maze, seed} = setup;
	return [
		`pac-cookie --mode ${mode}`,
		maze ? `--maze ${quoted(mazeFile ?? maze.name)}` : `--size ${formatSize(setup)}`,
		...optionsOf(setup).map(([name, value]) => `--${name} ${value}`),
		`--seed ${seed}`,
	].join(' ');
}
