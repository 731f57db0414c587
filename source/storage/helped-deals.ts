import {existsSync} from 'node:fs';
import {writeFile} from 'node:fs/promises';
import path from 'node:path';
import {formatSize} from '../engine/geometry.js';
import {mix} from '../engine/random.js';
import type {Setup} from '../engine/setup.js';
import {optionsOf} from '../games/setup.js';
import {makeFolder} from '../files.js';
import {type GameStore, shelves} from './game-store.js';
import {helpOf} from './record.js';

/** A maze lays out the whole board, so there a new seed is no new deal. */
function nameOf(setup: Setup): string {
	const cells = setup.maze && Buffer.from(setup.maze.rows.join(''));
	const deal = cells
		? `maze${cells.reduce((hash, cell) => mix(hash + cell), 0) >>> 0}`
		: setup.seed;
	return [setup.mode, formatSize(setup), ...optionsOf(setup).flat(), deal].join('-');
}

/**
 * The deals whose route the player has been shown, as an empty file for each. They are kept apart
 * from the games, since a hint needs no move, and deleting a game doesn't make anyone forget it.
 */
export class HelpedDeals {
	readonly #folder: string;
	#unwritten: Set<string> | undefined;

	constructor(private readonly store: GameStore) {
		this.#folder = path.join(store.folder, 'helped');
	}

	has(setup: Setup): boolean {
		const name = nameOf(setup);
		return this.#waiting().has(name) || existsSync(path.join(this.#folder, name));
	}

	add(setup: Setup): void {
		if (!this.has(setup)) this.#waiting().add(nameOf(setup));
	}

	async write(): Promise<void> {
		const waiting = this.#waiting();
		await makeFolder(this.#folder);
		for (const name of waiting) {
			await writeFile(path.join(this.#folder, name), '');
			waiting.delete(name);
		}
	}

	/** Until there is a folder, it is the stored games that tell. */
	#waiting(): Set<string> {
		const {store} = this;
		return (this.#unwritten ??= new Set(
			(existsSync(this.#folder) ? [] : store.list(...shelves))
				.flatMap(file => store.summary(file) ?? [])
				.filter(game => helpOf(game) === 'route')
				.map(({setup}) => nameOf(setup)),
		));
	}
}
