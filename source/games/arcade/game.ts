import {stepFrom, Tile} from '../../engine/board.js';
import {remove} from '../../engine/cell-set.js';
import {Command, facingAfter} from '../../engine/commands.js';
import type {Step} from '../../engine/rules.js';
import {Player} from '../characters.js';
import {tickGhost} from './ghost-lifecycle.js';
import {isScatter, paceOf} from './levels.js';
import {type ArcadeState, captorOf, newRound} from './state.js';

const cookiePoints = 10;
const powerPoints = 50;
/** For the first ghost on one power cookie, the second, and so on. */
const ghostPoints = [200, 400, 800, 1600];

export type ArcadeEvent =
	| {readonly type: 'power' | 'cleared' | 'ready'}
	| {readonly type: 'ateGhost'; readonly points: number}
	| {readonly type: 'caught'; readonly by: string};

/** The next state while a tick builds it. Its fields are replaced; what they hold never changes. */
type Draft = {-readonly [Key in keyof ArcadeState]: ArcadeState[Key]};

/** The way that a command asks the player to go, if it asks for one. */
export const wishOf = ({player}: ArcadeState, command: Command) =>
	command === Command.wait || command === Command.move
		? undefined
		: facingAfter(player.facing, command);

function movePlayer(next: Draft): void {
	const {arena, player, wanted} = next;
	const turned = stepFrom(arena.board, player.cell, wanted);
	const straight = turned ?? stepFrom(arena.board, player.cell, player.facing);
	// At a standstill the player turns on the spot, so two quarter turns lead out of a dead end.
	const facing = turned === undefined && straight !== undefined ? player.facing : wanted;
	next.player = new Player(straight ?? player.cell, facing);
}

function wearOffPower(next: Draft): void {
	if (next.power === 0 || --next.power > 0) return;
	next.ghosts = next.ghosts.map(ghost =>
		ghost.status.edible ? ghost.with({edible: false}) : ghost,
	);
}

function eatCookie(next: Draft, events: ArcadeEvent[]): void {
	const {cell} = next.player;
	const cookies = remove(next.cookies, cell);
	if (cookies === next.cookies) return;

	const isPower = next.arena.board.tiles[cell] === Tile.power;
	next.cookies = cookies;
	next.score += isPower ? powerPoints : cookiePoints;
	if (cookies.count === 0) {
		next.phase = 'cleared';
		events.push({type: 'cleared'});
	} else if (isPower) {
		next.power = paceOf(next.level).power;
		next.streak = 0;
		next.ghosts = next.ghosts.map(ghost => (ghost.isEaten ? ghost : ghost.with({edible: true})));
		events.push({type: 'power'});
	}
}

function meetGhosts(next: Draft, events: ArcadeEvent[]): void {
	for (const [index, ghost] of next.ghosts.entries()) {
		if (ghost.cell !== next.player.cell || !ghost.status.edible) continue;
		const points = ghostPoints[next.streak++]!;
		next.score += points;
		const eaten = ghost.with({task: 'returning', edible: false, restsUntil: 0});
		next.ghosts = next.ghosts.with(index, eaten);
		events.push({type: 'ateGhost', points});
	}

	const captor = captorOf(next);
	if (!captor) return;
	events.push({type: 'caught', by: captor.name});
	next.phase = next.lives > 1 ? 'caught' : 'over';
	if (next.phase === 'over') next.lives = 0;
}

function moveGhosts(next: Draft): void {
	const {arena, seed, tick, player, ghosts} = next;
	const pace = paceOf(next.level);
	const scatter = isScatter(pace, next.roundTick);
	const hunt = {board: arena.board, seed, move: tick, player, ghosts, arena, scatter};
	next.ghosts = ghosts.map(ghost => tickGhost(ghost, hunt, pace));
}

function playTick(next: Draft): Step<ArcadeState, ArcadeEvent> {
	const events: ArcadeEvent[] = [];
	next.phase = 'running';
	next.roundTick++;
	wearOffPower(next);
	movePlayer(next);
	eatCookie(next, events);
	// Meeting both before and after the ghosts move, nobody swaps places with one.
	if (next.phase === 'running') meetGhosts(next, events);
	if (next.phase === 'running') {
		moveGhosts(next);
		meetGhosts(next, events);
	}

	return {state: next, events};
}

function nextRound(next: Draft): Step<ArcadeState, ArcadeEvent> {
	if (next.phase === 'caught') {
		next.lives--;
	} else {
		next.level++;
		next.cookies = next.arena.cookies;
	}

	return {
		state: Object.assign(next, newRound(next.arena, next.level, next.tick)),
		events: [{type: 'ready'}],
	};
}

export const isBetweenRounds = ({phase}: ArcadeState): boolean =>
	phase === 'caught' || phase === 'cleared';

export function step(state: ArcadeState, command: Command): Step<ArcadeState, ArcadeEvent> {
	if (command === Command.menu || state.phase === 'over') return {state, events: []};

	const next: Draft = {...state};
	next.tick++;
	next.elapsed += paceOf(state.level).period;
	next.wanted = wishOf(state, command) ?? state.wanted;
	return isBetweenRounds(state) ? nextRound(next) : playTick(next);
}
