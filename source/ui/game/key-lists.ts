import type {Rules} from '../../engine/rules.js';
import type {KeyHint} from '../components/key-hints.js';

const where = (condition: unknown, ...hints: KeyHint[]) => (condition ? hints : []);

/** Every key of a mode. */
export const allKeys = ({screen: {steeringKeys}, solver, clock}: Rules): KeyHint[] => [
	['1-5', 'commands'],
	['←↑↓→', 'steer/choose'],
	[steeringKeys, 'steer'],
	['Enter', 'do it'],
	['Tab', 'board/list'],
	['z y', 'undo/redo'],
	...where(solver, ['t', 'hint'], ['Space', 'take hint']),
	...where(clock, ['p', 'pause']),
	['b', 'theme'],
	['Esc', 'menu'],
	['?', 'help'],
	['q', 'exit'],
];

export type Situation = 'board' | 'menu' | 'openMenu' | 'end';

/** The keys that matter most just now. A narrow window shows only the first few. */
export function keysNow(
	{solver, clock}: Rules,
	situation: Situation,
	isRunning: boolean,
): KeyHint[] {
	const list: KeyHint[] = [
		['↑↓', 'choose'],
		['Enter', 'do it'],
	];
	if (situation === 'openMenu') return [...list, ['Esc', 'close'], ['←→', 'turn'], ['q', 'exit']];
	if (situation === 'end') return [...list, ['z', 'undo'], ['q', 'exit']];
	return [
		situation === 'menu' ? ['↑↓', 'choose'] : ['←↑↓→', 'steer'],
		['?', 'help'],
		...where(situation === 'menu', ['Enter', 'do it'], ['←→', 'turn'], ['Tab', 'steer']),
		...where(situation === 'board', ['Enter', 'menu']),
		...where(clock, ['p', isRunning ? 'pause' : 'play']),
		['q', 'exit'],
		['z', 'undo'],
		...where(solver, ['t', 'hint']),
		['b', 'theme'],
	];
}
