import type {Setup} from '../../engine/setup.js';
import {dailySeed} from '../../games/daily.js';
import type {Services} from '../services.js';

/** The setup that the remembered choices for a mode describe. */
export function chosenSetup(mode: string, {settings, randomSeed, now}: Services): Setup {
	const {width, height, seed, options} = settings.of(mode);
	const seeds = {random: randomSeed, daily: () => dailySeed(now())};
	return {mode, width, height, seed: typeof seed === 'number' ? seed : seeds[seed](), ...options};
}
