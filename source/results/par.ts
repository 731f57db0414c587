import {isWin} from '../engine/hints.js';
import type {Plan, Rules} from '../engine/rules.js';
import {plural} from '../engine/text.js';

export const parOf = (plan: Plan): number | null => (isWin(plan) ? plan.route.length : null);

const mostStars = 3;

/** Any win earns a star, one near par earns two, and par or better three. */
export function starsOf({solver}: Rules, moves: number, par: number | null): number {
	if (par === null || !solver) return 1;
	if (moves <= par) return mostStars;
	return moves <= par + Math.ceil((par * solver.margin) / 100) ? 2 : 1;
}

export const starsText = (count: number): string => '★'.repeat(count).padEnd(mostStars, '☆');

/** As in golf: `par+0`, `par+3` or `par-1`. */
export const againstPar = (moves: number, par: number): string =>
	`par${moves >= par ? '+' : ''}${moves - par}`;

export function praise(moves: number, par: number): string {
	if (moves < par) return `You beat par by ${plural(par - moves, 'move')}!`;
	return moves === par ? 'You matched par!' : `${plural(moves - par, 'move')} over par.`;
}
