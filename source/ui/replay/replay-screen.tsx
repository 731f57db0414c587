import {Box, Text, useApp, useIsScreenReaderEnabled} from 'ink';
import {use, useEffect, useMemo, useReducer} from 'react';
import wrapAnsi from 'wrap-ansi';
import {routeOf} from '../../engine/route.js';
import type {Theme} from '../../engine/rules.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import type {Route} from '../../engine/view.js';
import type {Fork, Review} from '../../solver/review.js';
import {BoardLayout, useTheme} from '../board-layout.js';
import {markStep} from '../board/marks.js';
import {orderKey, routeKey} from '../board/routes.js';
import {hueOf} from '../colours.js';
import {KeyHints, KeyList, refusalFor} from '../components/key-hints.js';
import {ActiveContext, type Binding, bindingFor, hintsOf, useKeys} from '../components/keys.js';
import {MessageLine, sentences} from '../components/message-line.js';
import {Panel} from '../components/panel.js';
import {Rows} from '../components/rows.js';
import {useTimer} from '../components/use-timer.js';
import {motionBetween} from '../board/motion.js';
import {wordEvents} from '../game/reducer.js';
import {useNavigation} from '../navigation.js';
import {useSolver} from '../services.js';
import {StatsPanel} from '../stats-panel.js';
import {useWindow} from '../window.js';
import {bindingsOf} from './keys.js';
import {lengthOf, reduce, type Replay} from './reducer.js';
import {aboutReplays, findings, wordFork} from './review-words.js';
import {Timeline} from './timeline.js';

/** Milliseconds a command, in a game that has no clock of its own. */
const turnTime = 250;

/** With more, the stats would have no room in the smallest window. */
const mostListedKeys = 7;

function routesAt({rules, state, undone}: Session, fork: Fork | undefined): Route[] {
	if (!fork) return [];
	return [routeOf(rules, state, undone, 'taken'), routeOf(rules, state, fork.route, 'better')];
}

function titleOf({forks}: Review, fork: Fork | undefined, purpose: Props['purpose']): string {
	if (fork) return `Mark ${forks.indexOf(fork) + 1} of ${forks.length}`;
	return {review: 'Review', betterRoute: 'Better route', none: 'Replay'}[purpose ?? 'none'];
}

function messageOf(
	{session, playing, speed, review, awaitsFork}: Replay,
	fork: Fork | undefined,
): string {
	// Once is enough to say what the solver knew.
	if (fork)
		return sentences(
			wordFork(fork),
			fork === review.forks[0] && session.rules.solver!.review.caveat,
		);
	if (awaitsFork) return review.finding ? findings[review.finding] : 'Looking for better routes…';
	const outcome = outcomeOf(session);
	return sentences(
		`${playing ? 'Playing' : 'Paused'} at ${speed}x, ${session.position} of ${lengthOf(session)}.`,
		outcome ? `${outcome.headline} ${outcome.reason}` : wordEvents(session),
	);
}

type Props = {
	readonly session: Session;
	readonly theme: Theme;
	/** A review opens paused at its first fork. A better route is not reviewed itself. */
	readonly purpose?: 'review' | 'betterRoute';
};

/** Plays through a game. Where the mode has a solver, it marks the points with a better route. */
export function ReplayScreen({purpose, ...first}: Props) {
	const {exit} = useApp();
	const {go, open, back} = useNavigation();
	const {side, isCompact, columns} = useWindow();
	const startsPlaying = !useIsScreenReaderEnabled() && purpose !== 'review';
	const [replay, dispatch] = useReducer(reduce, undefined, () => ({
		session: first.session,
		playing: startsPlaying ? {from: first.session.state, at: performance.now()} : undefined,
		speed: 1,
		review: {forks: []},
		awaitsFork: purpose === 'review',
	}));
	const {session, playing, speed, review} = replay;
	const {rules, state, setup, position, par} = session;
	const {theme, switchTheme} = useTheme(session, first.theme);
	const say = (text?: string) => dispatch({type: 'say', text});

	const log = rules.solver && purpose !== 'betterRoute' ? first.session.undone : undefined;
	useSolver(
		useMemo(
			() => (log === undefined ? undefined : ({kind: 'review', setup, log} as const)),
			[setup, log],
		),
		next => dispatch({type: 'reviewed', review: next}),
		say,
	);

	const period = (rules.clock?.period(state) ?? turnTime) / speed;
	useTimer(playing && playing.at + period, at => dispatch({type: 'tick', at}));
	const isActive = use(ActiveContext);
	useEffect(() => {
		if (!isActive) dispatch({type: 'pause'});
	}, [isActive]);

	const fork = playing ? undefined : review.forks.find(each => each.position === position);
	const routes = useMemo(() => routesAt(session, fork), [session, fork]);
	const outcome = outcomeOf(session);

	function watchBetter() {
		if (!fork) return say('Press Enter to go to a mark first.');
		open({
			name: 'replay',
			session: {...session, undone: fork.route},
			theme,
			purpose: 'betterRoute',
		});
	}

	function takeOver() {
		if (outcome) return say('The game is over here. Step back first.');
		go({name: 'game', session: {...session, undone: '', assisted: true}, theme});
	}

	const {reviewing, watching} = bindingsOf(replay, dispatch, {
		watchBetter,
		takeOver,
		switchTheme: () => say(switchTheme()),
		showHelp: () =>
			open({name: 'help', session, theme, keys: hintsOf(bindings), about: aboutReplays(rules)}),
		exit,
		back,
	});
	const bindings: Binding[] = [...reviewing, ...watching];
	useKeys((key, pasted) => {
		const binding = bindingFor(bindings, key);
		if (binding) binding.run?.(key, pasted);
		else say(refusalFor(bindings, key));
	});

	const legend = fork
		? [routeKey('taken'), routeKey('better'), routeKey('both'), ...(isCompact ? [] : [orderKey])]
		: [];
	// A compact window lists the keys in the panel, which frees a line for a long message. Beside
	// the legend there is room only for the way back.
	const others = fork ? watching.filter(({keys}) => keys.includes('escape')) : watching;
	const listed = hintsOf(isCompact ? [...reviewing, ...others] : reviewing).slice(
		0,
		mostListedKeys,
	);
	const text = replay.notice ?? messageOf(replay, fork);
	const {figures, progress} = rules.screen.stats(state);
	const view = rules.view(state);
	return (
		<BoardLayout
			session={session}
			theme={theme}
			motion={
				playing && rules.clock && motionBetween(rules, playing.from, state, playing.at, speed)
			}
			moreMarks={[...markStep(view, fork?.taken, 'taken'), ...markStep(view, fork?.better, 'hint')]}
			routes={routes}
			hue={outcome && hueOf(outcome)}
			side={
				<>
					<StatsPanel
						figures={figures}
						goal={par ? ['Par', par] : undefined}
						progress={progress}
						height={side.height - 1 - legend.length - listed.length - side.frameRows}
					/>
					<Panel title={titleOf(review, fork, purpose)} isFocused>
						<Timeline
							position={position}
							length={lengthOf(session)}
							forks={review.forks}
							width={side.lineWidth}
						/>
						<Box aria-hidden>{fork && <Rows width={side.lineWidth} lines={legend} />}</Box>
						<KeyList hints={listed} />
					</Panel>
				</>
			}
			footer={
				isCompact ? (
					<Box width={columns} height={2} paddingLeft={1} overflowY="hidden">
						<Text bold>{wrapAnsi(text, columns - 1)}</Text>
					</Box>
				) : (
					<>
						<MessageLine text={text} />
						<KeyHints hints={hintsOf(watching)} />
					</>
				)
			}
		/>
	);
}
