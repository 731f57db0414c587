import {stepFrom, Tile} from '../../engine/board.js';
import {remove} from '../../engine/cell-set.js';
import {Command, facingAfter} from '../../engine/commands.js';
import type {Step} from '../../engine/rules.js';
import {Player} from '../characters.js';
import {paceOf} from './editions.js';
import {fruitOf, fruitTicks} from './fruit.js';
import {moveGhosts, turnRound} from './ghost-lifecycle.js';
import {type ArcadeState, arenaFor, captorOf, newRound} from './state.js';

const cookiePoints = 10;
const powerPoints = 50;
/** Each further ghost on one power cookie is worth twice the last. */
const firstGhostPoints = 200;

export type ArcadeEvent =
	| {readonly type: 'power' | 'cleared' | 'ready' | 'extraLife'}
	| {readonly type: 'fruit' | 'ateFruit'; readonly name: string; readonly points: number}
	| {readonly type: 'ateGhost'; readonly points: number}
	| {readonly type: 'caught'; readonly by: string};

/** The next state while a tick builds it. Its fields are replaced; what they hold never changes. */
type Draft = {-readonly [Key in keyof ArcadeState]: ArcadeState[Key]};

/** The way that a command asks the player to go, if it asks for one. */
export const directionAsked = ({player}: ArcadeState, command: Command) =>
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
	next.ghosts = next.ghosts.map(ghost => {
		if (!ghost.status.edible) return ghost;
		const calm = ghost.with({edible: false});
		return next.edition.isVersion1 ? turnRound(calm, next.edition) : calm;
	});
}

function eatCookie(next: Draft, events: ArcadeEvent[]): void {
	const {cell} = next.player;
	const cookies = remove(next.cookies, cell);
	if (cookies === next.cookies) return;

	const isPower = next.arena.board.tiles[cell] === Tile.power;
	next.cookies = cookies;
	next.idleTicks = 0;
	next.score += isPower ? powerPoints : cookiePoints;
	if (cookies.count === 0) {
		next.phase = 'cleared';
		events.push({type: 'cleared'});
	} else if (isPower) {
		next.power = paceOf(next).power;
		next.ghostsEaten = 0;
		next.ghosts = next.ghosts.map(ghost =>
			ghost.isEaten ? ghost : turnRound(ghost.with({edible: true}), next.edition),
		);
		events.push({type: 'power'});
	}
}

function updateFruit(next: Draft, before: ArcadeState, events: ArcadeEvent[]): void {
	const {arena, edition, player, level} = next;
	if (next.fruit > 0 && player.cell === arena.playerStart) {
		const fruit = fruitOf(level);
		next.fruit = 0;
		next.score += fruit.points;
		next.prize = {cell: player.cell, points: fruit.points, tick: next.tick, isGhost: false};
		events.push({type: 'ateFruit', ...fruit});
	} else if (next.fruit > 0) next.fruit--;

	const shareEaten = ({cookies}: ArcadeState) => 1 - cookies.count / arena.cookies.count;
	if (edition.fruitAt.some(share => shareEaten(before) < share && shareEaten(next) >= share)) {
		next.fruit = fruitTicks;
		events.push({type: 'fruit', ...fruitOf(level)});
	}
}

/** Points won in the tick of a capture still count, and may save the game. */
function giveExtraLife(next: Draft, scoreBefore: number, events: ArcadeEvent[]): void {
	const {extraLifeAt} = next.edition;
	if (scoreBefore >= extraLifeAt || next.score < extraLifeAt) return;
	next.lives++;
	events.push({type: 'extraLife'});
}

function meetGhosts(next: Draft, events: ArcadeEvent[]): void {
	for (const [index, ghost] of next.ghosts.entries()) {
		if (ghost.cell !== next.player.cell || !ghost.status.edible) continue;
		const points = firstGhostPoints * 2 ** next.ghostsEaten++;
		next.score += points;
		next.prize = {cell: ghost.cell, points, tick: next.tick, isGhost: true};
		const eaten = ghost.with({task: 'returning', edible: false, restsUntil: 0, behind: ghost.cell});
		next.ghosts = next.ghosts.with(index, eaten);
		events.push({type: 'ateGhost', points});
	}

	const captor = captorOf(next);
	if (!captor) return;
	events.push({type: 'caught', by: captor.name});
	next.phase = 'caught';
}

function playTick(next: Draft, before: ArcadeState): Step<ArcadeState, ArcadeEvent> {
	const events: ArcadeEvent[] = [];
	const isRunning = () => next.phase === 'running';
	next.phase = 'running';
	next.roundTick++;
	next.idleTicks++;
	wearOffPower(next);
	movePlayer(next);
	eatCookie(next, events);
	if (isRunning()) updateFruit(next, before, events);
	// Ghosts are met both before and after they move, so that the player can't swap places with one.
	if (isRunning()) meetGhosts(next, events);
	if (isRunning()) {
		next.ghosts = moveGhosts(next);
		meetGhosts(next, events);
	}

	giveExtraLife(next, before.score, events);
	const isOver = events.some(({type}) => type === 'caught') && next.lives === 1;
	return {state: isOver ? {...next, phase: 'over', lives: 0} : next, events};
}

function nextRound(next: Draft): Step<ArcadeState, ArcadeEvent> {
	if (next.phase === 'caught') {
		next.lives--;
	} else {
		next.level++;
		if (!next.edition.isVersion1 && !next.setup.maze) next.arena = arenaFor(next.setup, next.level);
		next.cookies = next.arena.cookies;
	}

	return {
		state: Object.assign(next, newRound(next)),
		events: [{type: 'ready'}],
	};
}

const isBetweenRounds = ({phase}: ArcadeState): boolean =>
	phase === 'caught' || phase === 'cleared';

export function step(state: ArcadeState, command: Command): Step<ArcadeState, ArcadeEvent> {
	if (command === Command.menu || state.phase === 'over') return {state, events: []};

	const next: Draft = {...state};
	next.tick++;
	next.elapsed += paceOf(state).period;
	next.wanted = directionAsked(state, command) ?? state.wanted;
	return isBetweenRounds(state) ? nextRound(next) : playTick(next, state);
}
