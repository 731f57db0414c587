import {backKey, type Binding, enterKey, exitKeys, sideKeys} from '../components/keys.js';
import type {Action, Replay} from './reducer.js';

/** What the keys do that the reducer can't. */
type Effects = {
	readonly watchBetter: () => void;
	readonly takeOver: () => void;
	readonly switchTheme: () => void;
	readonly showHelp: () => void;
	readonly exit: () => void;
	readonly back?: () => void;
};

/** Every key of a replay, in two groups, since the screen lists them apart. */
export function bindingsOf(
	{session, playing, review}: Replay,
	dispatch: (action: Action) => void,
	{watchBetter, takeOver, switchTheme, showHelp, exit, back}: Effects,
): {reviewing: Binding[]; watching: Binding[]} {
	const hasNoFork = review.forks.length === 0;
	const reviewing: Binding[] = [
		{
			...enterKey('next mark', () => dispatch({type: 'nextFork'})),
			keys: ['enter', 'n'],
			isOff: hasNoFork,
		},
		{keys: ['w'], label: 'w', does: 'watch it', run: watchBetter, isOff: hasNoFork},
		{keys: ['o'], label: 'o', does: 'play on', run: takeOver, isOff: !session.rules.solver},
	];
	const watching: Binding[] = [
		{
			keys: ['p', ' ', 'enter'],
			label: 'p',
			does: playing ? 'pause' : 'play',
			run: () => dispatch({type: 'togglePlay', at: performance.now()}),
		},
		sideKeys('step', by => dispatch({type: 'step', by})),
		{
			keys: ['up', 'down'],
			label: '↑↓',
			does: 'speed',
			run: key => dispatch({type: 'changeSpeed', by: key === 'up' ? 1 : -1}),
		},
		...(back ? [backKey(back)] : []),
		exitKeys,
		{keys: ['?'], label: '?', does: 'help', run: showHelp},
		{keys: ['b'], label: 'b', does: 'theme', run: switchTheme},
		{keys: ['5'], run: () => exit()},
		{keys: ['away'], run: () => dispatch({type: 'pause'})},
	];
	return {reviewing, watching};
}
