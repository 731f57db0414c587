import {useApp, useIsScreenReaderEnabled} from 'ink';
import {use, useEffect, useLayoutEffect, useMemo, useReducer, useRef} from 'react';
import {type Command, isCommand} from '../../engine/commands.js';
import {routeOf} from '../../engine/route.js';
import type {Theme} from '../../engine/rules.js';
import {
	asReplay,
	firstStateOf,
	logOf,
	outcomeOf,
	type Session,
	startOver,
} from '../../engine/session.js';
import type {Route} from '../../engine/view.js';
import {levelOf, levelSetup} from '../../games/puzzle/index.js';
import {withNewSeed} from '../../games/setup.js';
import type {Origin} from '../../storage/autosave.js';
import {BoardLayout, useTheme} from '../board-layout.js';
import {motionBetween} from '../board/motion.js';
import {hueOf} from '../colours.js';
import {ActiveContext, bindingFor, hintsOf, type KeyHint, useKeys} from '../components/keys.js';
import {useTimer} from '../components/use-timer.js';
import {askedToCopy, useCopyKey} from '../daily/share.js';
import {useDailyEnding} from '../daily/use-daily-ending.js';
import {newGameScreen, useNavigation} from '../navigation.js';
import {useServices} from '../services.js';
import {useWindow} from '../window.js';
import {GameFooter} from './footer.js';
import {bindingsOf, commandAction, isTyped, refuse} from './keys.js';
import {dueAt, motionOf} from './real-time.js';
import {endingOf, focusOf, type Game, reduce, startGame} from './reducer.js';
import {usePersonalBest} from './result-panel.js';
import {type GameChoice, GameSide} from './side.js';
import {useHints, usePar} from './par-and-hints.js';

const exitQuestion = 'Press Enter again to exit.';

/** A longer route would take over a frame to trace, and would cover the board. */
const longestRoute = 3000;

/** The word on the board while a real-time game waits. */
function labelOf({session, tick}: Game): string | undefined {
	const {rules, state} = session;
	if (!rules.clock || tick || outcomeOf(session)) return undefined;
	return rules.clock.waits(state) ? 'READY!' : 'PAUSED';
}

const slideOf = ({session: {rules, state}, lastMove}: Game) =>
	rules.screen.slides && lastMove
		? motionBetween(rules, lastMove.from, state, lastMove.at)
		: undefined;

const routesOf = (won: Session | undefined): Route[] =>
	won && won.position <= longestRoute
		? [routeOf(won.rules, firstStateOf(won), logOf(won), 'taken')]
		: [];

/** Where the game starts. */
type Props = {readonly session: Session; readonly theme: Theme; readonly origin?: Origin};

export function GameScreen(first: Props) {
	const {exit} = useApp();
	const {autosave, recorder, randomSeed} = useServices();
	const {go, open} = useNavigation();
	const {isCompact, pane} = useWindow();
	const isSpoken = useIsScreenReaderEnabled();
	const [game, dispatch] = useReducer(reduce, undefined, () => startGame(first.session, isSpoken));
	const {session} = game;
	const {rules, setup} = session;
	const {theme, switchTheme} = useTheme(session, first.theme);
	const say = (text: string) => dispatch({type: 'say', text});

	useLayoutEffect(
		() => autosave.open(first.session, first.origin),
		[autosave, first.session, first.origin],
	);
	useLayoutEffect(() => {
		autosave.update(session);
		recorder?.follow(session);
	}, [autosave, recorder, session]);
	const best = usePersonalBest(session);
	const par = usePar(session, dispatch);
	useHints(game, dispatch);

	useTimer(dueAt(game), at => dispatch({type: 'tick', at}));
	const isActive = use(ActiveContext);
	useEffect(() => {
		if (!isActive) dispatch({type: 'pause'});
	}, [isActive]);

	function choose(choice: GameChoice | Command, byEnter = false): void {
		if (isCommand(choice)) return dispatch(commandAction(choice, byEnter));
		switch (choice) {
			case 'undo':
			case 'wander':
				return dispatch({type: choice});
			case 'theme':
				return say(switchTheme() ?? '');
			case 'help': {
				const keys = bindings.flatMap(({label, help}): KeyHint[] =>
					label && help ? [[label, help]] : [],
				);
				return open({name: 'help', session, theme, keys});
			}
			case 'review':
				return open({name: 'replay', session: asReplay(session), theme, purpose: 'review'});
			case 'replay':
				return open({name: 'replay', session: asReplay(session), theme});
			case 'nextLevel':
				return go(newGameScreen(levelSetup(levelOf(setup)! + 1), theme));
			case 'puzzles':
				return go({name: 'puzzles', level: levelOf(setup)});
			case 'startOver':
				if (rules.isRetryFree) return dispatch({type: 'rewind'});
				return go({
					name: 'game',
					session: startOver(session),
					theme,
					origin: {begun: autosave.begun},
				});
			case 'anotherGame':
				return go(newGameScreen(withNewSeed(setup, randomSeed()), theme));
			case 'daily':
				return go({name: 'daily'});
			case 'startScreen':
				return go({name: 'start', choice: setup.mode});
			case 'exit':
				// Arrows that were meant to steer can leave the highlight here.
				return byEnter && game.news?.text !== exitQuestion ? say(exitQuestion) : exit();
		}
	}

	// The handouts end each command with Enter, so an Enter after one only closes it.
	const wasTyped = useRef(false);
	function onEnter(run: () => void) {
		if (!wasTyped.current) run();
		wasTyped.current = false;
	}

	const daily = useDailyEnding(session);
	const copyKey = useCopyKey(daily?.result, () => say(askedToCopy.join(' ')));
	const bindings = [...bindingsOf(game, dispatch, choose), copyKey];
	useKeys((key, pasted) => {
		const binding = bindingFor(bindings, key);
		const run = () => (binding ? binding.run?.(key, pasted) : say(refuse(key, game)));
		// A focused list takes Enter itself.
		if (key === 'enter') return binding && !binding.run ? undefined : onEnter(run);
		if (key !== 'away') wasTyped.current = isTyped(key, game, binding);
		if (game.news?.text === exitQuestion) say('');
		run();
	});

	const ending = endingOf(game);
	const won = ending?.won ? session : undefined;
	const routes = useMemo(() => routesOf(won), [won]);
	// A small window gives a wide board the room of the panels, unless there is a list to show.
	const hasList = !rules.screen.hidesCommands || focusOf(game) === 'menu';
	const hasSide = hasList || !isCompact || setup.width * 3 < pane.columns;
	return (
		<BoardLayout
			session={session}
			theme={theme}
			motion={motionOf(game) ?? slideOf(game)}
			label={labelOf(game)}
			routes={routes}
			isBoardFocused={focusOf(game) === 'board'}
			hue={ending && hueOf(ending)}
			side={
				hasSide && (
					<GameSide
						game={game}
						theme={theme}
						par={par}
						best={best}
						streak={daily?.streak}
						onSelect={choice => onEnter(() => choose(choice, true))}
					/>
				)
			}
			footer={
				<GameFooter
					game={game}
					theme={theme}
					hints={hintsOf(bindings)}
					hasStats={!hasSide}
					daily={daily}
					isNewBest={best?.isNew ?? false}
				/>
			}
		/>
	);
}
