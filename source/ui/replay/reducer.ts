import {clamp} from '../../engine/geometry.js';
import {forward, type Session} from '../../engine/session.js';
import {rewindTo} from '../../engine/undo.js';
import type {Review} from '../../solver/review.js';

export type Replay = {
	/** Its undone commands are the rest of the game. */
	readonly session: Session;
	/** The step that is being shown: the state before it, and when it began. None, if paused. */
	readonly playing?: {readonly from: unknown; readonly at: number};
	readonly speed: number;
	/** It has no forks and no finding until the solver has answered. */
	readonly review: Review;
	/** Whether to go to the first fork when the review comes. Stepping or playing calls that off. */
	readonly awaitsFork: boolean;
	/** The answer to the last key. */
	readonly notice?: string;
};

export type Action =
	| {readonly type: 'tick' | 'togglePlay'; readonly at: number}
	| {readonly type: 'pause' | 'nextFork'}
	| {readonly type: 'step' | 'changeSpeed'; readonly by: number}
	| {readonly type: 'reviewed'; readonly review: Review}
	| {readonly type: 'say'; readonly text: string | undefined};

const [slowest, fastest] = [0.25, 16];

export const lengthOf = ({position, undone}: Session): number => position + undone.length;

const moveTo = (replay: Replay, session: Session): Replay => ({
	...replay,
	session,
	playing: undefined,
	notice: undefined,
	awaitsFork: false,
});

function playOn(replay: Replay, from: Session, at: number): Replay {
	const session = forward(from);
	return {
		...moveTo(replay, session),
		playing: session === from ? undefined : {from: from.state, at},
	};
}

function seek(replay: Replay, position: number): Replay {
	let {session} = replay;
	if (position < session.position) session = rewindTo(session, position);
	while (session.position < position && session.undone !== '') session = forward(session);
	return moveTo(replay, session);
}

export function reduce(replay: Replay, action: Action): Replay {
	const {session, playing, speed, review} = replay;
	switch (action.type) {
		case 'tick':
			return playing ? playOn(replay, session, action.at) : replay;
		case 'togglePlay':
			if (playing) return moveTo(replay, session);
			return playOn(replay, session.undone === '' ? rewindTo(session, 0) : session, action.at);
		case 'pause':
			return {...replay, playing: undefined};
		case 'step':
			return seek(replay, session.position + action.by);
		case 'changeSpeed':
			return {...replay, notice: undefined, speed: clamp(speed * 2 ** action.by, slowest, fastest)};
		case 'nextFork': {
			const next =
				review.forks.find(({position}) => position > session.position) ?? review.forks[0];
			return next ? seek(replay, next.position) : replay;
		}
		case 'reviewed': {
			const next = {...replay, review: action.review};
			const [first] = action.review.forks;
			return first && replay.awaitsFork ? seek(next, first.position) : next;
		}
		case 'say':
			return {...replay, notice: action.text};
	}
}
