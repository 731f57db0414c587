import {type ModeOption, type Setup, valueOf} from '../../engine/setup.js';

/** How many times as long everything takes. The rules count ticks, so they don't notice. */
const timeFactors: Record<string, number> = {slow: 1.4, normal: 1, fast: 0.75};

export const speedOption: ModeOption = {
	name: 'speed',
	label: 'Speed',
	about: 'Each speed has bests of its own.',
	help: 'slow, normal (the default) or fast; arcade only',
	values: Object.keys(timeFactors),
	usual: 'normal',
	describe: String,
};

/** How long some milliseconds at normal speed take at a game's own. */
export const atSpeed = (setup: Setup, milliseconds: number): number =>
	milliseconds * timeFactors[valueOf(speedOption, setup)]!;
