import {clamp} from '../../engine/geometry.js';
import {forward, type Session} from '../../engine/session.js';
import {rewindTo} from '../../engine/undo.js';
import type {Tick} from '../game/game-state.js';

export type Replay = {
	/** Its undone commands are the rest of the game. */
	readonly session: Session;
	/** There is none while it is paused. */
	readonly tick?: Tick;
	readonly speed: number;
};

export type Action =
	| {readonly type: 'tick' | 'togglePlay'; readonly at: number}
	| {readonly type: 'pause' | 'faster' | 'slower'}
	| {readonly type: 'seek'; readonly position: number};

const [slowest, fastest] = [0.25, 16];

export const lengthOf = ({position, undone}: Session): number => position + undone.length;

function playOn({speed}: Replay, from: Session, at: number): Replay {
	const session = forward(from);
	return {speed, session, tick: session === from ? undefined : {from: from.state, at}};
}

function seek(start: Session, position: number): Session {
	let session = position < start.position ? rewindTo(start, position) : start;
	while (session.position < position && session.undone !== '') session = forward(session);
	return session;
}

export function reduce(replay: Replay, action: Action): Replay {
	const {session, tick, speed} = replay;
	switch (action.type) {
		case 'tick':
			return tick ? playOn(replay, session, action.at) : replay;
		case 'togglePlay':
			if (tick) return {session, speed};
			return playOn(replay, session.undone === '' ? rewindTo(session, 0) : session, action.at);
		case 'pause':
			return {session, speed};
		case 'seek':
			return {session: seek(session, action.position), speed};
		case 'faster':
		case 'slower':
			return {
				...replay,
				speed: clamp(action.type === 'faster' ? speed * 2 : speed / 2, slowest, fastest),
			};
	}
}
