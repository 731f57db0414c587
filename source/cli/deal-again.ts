import {formatSize} from '../engine/geometry.js';
import type {Setup} from '../engine/rules.js';
import {printable} from '../failure.js';

const quoted = (word: string) =>
	/^[\w./-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", String.raw`'\''`)}'`;

/** The command that deals a setup. A record keeps only the name of its maze, not the path. */
export function commandToDeal(setup: Setup, mazeFile?: string): string {
	const {mode, maze, spooky, seed} = setup;
	return [
		`pac-cookie --mode ${mode}`,
		maze ? `--maze ${quoted(mazeFile ?? maze.name)}` : `--size ${formatSize(setup)}`,
		...(spooky === undefined ? [] : [`--spooky ${spooky}`]),
		`--seed ${seed}`,
	].join(' ');
}
