import {setImmediate} from 'node:timers/promises';
import {playLog, type Session} from '../engine/session.js';
import {newGame, newReplay} from '../games/setup.js';
import type {GameRecord} from './record.js';

/** About a frame's work. */
const commandsPerSlice = 10_000;

/** Whether a record takes so long to play through that it needs `loadLongGame`. */
export const isLong = ({commands}: GameRecord): boolean => commands.length > commandsPerSlice;

/** Plays a record through the rules, from its start or from part of the way. */
export function loadGame(record: GameRecord, from = newGame(record.setup)): Session {
	const {commands, undone, par, assisted, hinted = false} = record;
	return {
		...playLog(from, commands.slice(from.position)),
		events: [],
		undone,
		par,
		assisted,
		hinted,
	};
}

type Options = {readonly onProgress: (progress: number) => void; readonly signal?: AbortSignal};

/** The same in slices, so that keys and signals get their turn. */
export async function loadLongGame(
	record: GameRecord,
	{onProgress, signal}: Options,
): Promise<Session> {
	const {setup, commands} = record;
	let session = newGame(setup);
	for (let end = commandsPerSlice; end < commands.length; end += commandsPerSlice) {
		await setImmediate(undefined, {signal});
		session = playLog(session, commands.slice(session.position, end));
		onProgress(end / commands.length);
	}

	return loadGame(record, session);
}

export const replayOf = ({setup, commands, par}: GameRecord): Session => ({
	...newReplay(setup, commands),
	par,
});
