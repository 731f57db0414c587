import {useApp} from 'ink';
import {useEffect, useReducer} from 'react';
import type {Session} from '../../engine/session.js';
import type {KeyTable} from '../hooks/use-keys.js';
import {useTimer} from '../hooks/use-timer.js';
import {useNavigation} from '../navigation.js';
import {reduce, type Replay} from './reducer.js';

/** Milliseconds a command, in a game that has no clock of its own. */
const turnPeriod = 250;

export type Playback = Replay & {
	/** The keys that every replay has. */
	readonly keys: KeyTable;
	readonly seek: (position: number) => void;
};

/** Plays through a session's undone commands. */
export function useReplay(start: Session, startsPlaying: boolean): Playback {
	const {exit} = useApp();
	const {isActive, back} = useNavigation();
	const [replay, dispatch] = useReducer(reduce, undefined, () => ({
		session: start,
		tick: startsPlaying ? {from: start.state, at: performance.now()} : undefined,
		speed: 1,
	}));
	const {session, tick, speed} = replay;

	const period = (session.rules.clock?.period(session.state) ?? turnPeriod) / speed;
	useTimer(tick && tick.at + period, at => dispatch({type: 'tick', at}));
	useEffect(() => {
		if (!isActive) dispatch({type: 'pause'});
	}, [isActive]);

	const togglePlay = () => dispatch({type: 'togglePlay', at: performance.now()});
	const seek = (position: number) => dispatch({type: 'seek', position});
	const keys = {
		p: togglePlay,
		' ': togglePlay,
		enter: togglePlay,
		left: () => seek(session.position - 1),
		right: () => seek(session.position + 1),
		up: () => dispatch({type: 'faster'}),
		down: () => dispatch({type: 'slower'}),
		away: () => dispatch({type: 'pause'}),
		escape: back,
		5: () => exit(),
	};
	return {...replay, keys, seek};
}
