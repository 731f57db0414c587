import {setImmediate, setTimeout as sleep} from 'node:timers/promises';
import {Box, Text} from 'ink';
import {memo, use, useEffect, useState} from 'react';
import {routeOf} from '../../engine/route.js';
import {playLog, type Session} from '../../engine/session.js';
import type {Route} from '../../engine/view.js';
import {newGame} from '../../games/setup.js';
import type {Summary} from '../../results/summary.js';
import type {Library} from '../../storage/library.js';
import type {WindowSize} from '../../terminal/window-size.js';
import {Thumbnail} from '../board-pane.js';
import {marksOf} from '../board/marks.js';
import {palette} from '../colours.js';
import {ActiveContext} from '../components/keys.js';
import {useServices, useSettings} from '../services.js';

/** Reading a file, dealing a board and tracing a route can't be done in slices, so each has a limit. */
const most = {commands: 200_000, cells: 4000, traced: 400};

/** In milliseconds. */
const times = {
	/** A key that is held down comes again sooner, so the games that it passes are never read. */
	rest: 50,
	slice: 2,
	/** The last picture stays this long, so that going down the list doesn't flicker. */
	overlap: 200,
};

const isTooLarge = ({setup, length}: Summary) =>
	length > most.commands || setup.width * setup.height > most.cells;

type Played = {readonly session: Session; readonly routes: readonly Route[]};

/** Plays a stored game to where it stands, and gives keys their turn all along the way. */
async function playThrough(library: Library, id: number, signal: AbortSignal) {
	await sleep(times.rest, undefined, {signal});
	const record = library.open(id)?.record;
	if (!record) return undefined;
	const {setup, commands} = record;
	const start = newGame(setup);
	let session = start;
	while (session.position < commands.length) {
		await setImmediate(undefined, {signal});
		const end = performance.now() + times.slice;
		while (session.position < commands.length && performance.now() < end)
			session = playLog(session, commands[session.position]!);
	}

	await setImmediate(undefined, {signal});
	const hasRoute = !start.rules.clock && commands.length <= most.traced;
	return {session, routes: hasRoute ? [routeOf(start.rules, start.state, commands, 'taken')] : []};
}

/** There is no game if its file is damaged. */
type Props = WindowSize & {readonly game: Summary | undefined};

/** A stored game as it was left, with the route that the player took. */
export const GamePicture = memo(function GamePicture({game, ...room}: Props) {
	const {library} = useServices();
	const {choices} = useSettings();
	const [played, setPlayed] = useState<Played>();
	const isActive = use(ActiveContext);
	const id = game && isActive && !isTooLarge(game) ? game.id : undefined;

	useEffect(() => {
		if (id === undefined) return undefined;
		const leaving = new AbortController();
		const {signal} = leaving;
		const clearing = setTimeout(() => setPlayed(undefined), times.overlap);
		playThrough(library, id, signal).then(
			next => {
				clearTimeout(clearing);
				setPlayed(next);
			},
			// It was left for another. Any real fault is met again, and told, when the game is opened.
			() => {},
		);
		return () => {
			clearTimeout(clearing);
			leaving.abort();
		};
	}, [library, id]);

	if (id === undefined || !played) {
		return (
			<Box width={room.columns} alignItems="center" justifyContent="center">
				<Text color={palette.gray.name}>
					{game && isTooLarge(game) && 'Too large for a picture.'}
				</Text>
			</Box>
		);
	}

	const {session, routes} = played;
	const view = session.rules.view(session.state);
	const {theme} = choices[session.setup.mode]!;
	return (
		<Thumbnail view={view} marks={marksOf(session, view)} routes={routes} theme={theme} {...room} />
	);
});
