import {add, noCells} from '../../source/engine/cell-set.js';
import {Player} from '../../source/games/characters.js';
import {PatrolGhost, Spooky} from '../../source/games/pac-cookie/ghosts.js';
import {gameOf, handout, rowsOf} from './games.js';

/** A Pac-Cookie game as it is drawn. The score is ample unless `counters` says otherwise. */
export function position(picture, counters = {}) {
	const rows = rowsOf(picture);
	const size = {width: (rows[0].length + 1) / 2, height: rows.length};
	const cellsOf = letter =>
		rows.flatMap((row, y) =>
			[...row].flatMap((each, column) => (each === letter ? y * size.width + column / 2 : [])),
		);
	const game = gameOf({...handout, ...size});
	const state = {
		...game.state,
		cookies: cellsOf('*').reduce((set, cell) => add(set, cell), noCells(size)),
		player: new Player(cellsOf('P')[0], 'right'),
		ghosts: [
			...cellsOf('G').map(cell => new PatrolGhost(cell, {listed: []})),
			...cellsOf('S').map(cell => new Spooky(cell)),
		],
		score: game.state.target,
		...counters,
	};
	return {...game, state, checkpoint: {start: state, commands: ''}};
}
