import type {Rules} from '../engine/rules.js';
import {arcade} from './arcade/index.js';
import {menuGame} from './menu/index.js';
import {pacCookie} from './pac-cookie/index.js';
import {puzzle} from './puzzle/index.js';

/** Every mode, by the name that flags and records use. The first is the default. */
export const modes: Readonly<Record<string, Rules>> = {
	menu: menuGame,
	'pac-cookie': pacCookie,
	puzzle,
	arcade,
};
