import {dailySeed} from '../../games/daily.js';
import type {Setup} from '../../engine/setup.js';
import type {Services} from '../services.js';

/** The setup that the remembered choices for a mode describe. */
export function chosenSetup(mode: string, {settings, randomSeed, now}: Services): Setup {
	const {width, height, seed, options} = settings.of(mode);
	const seeds = {random: randomSeed, daily: () => dailySeed(now())};
	return {mode, width, height, seed: typeof seed === 'number' ? seed : seeds[seed](), ...options};
}

/** The item before or after another in a list, going round at its ends. */
export const neighbourOf = <Item>(items: readonly Item[], item: Item, step: number): Item =>
	items.at((items.indexOf(item) + step) % items.length)!;
