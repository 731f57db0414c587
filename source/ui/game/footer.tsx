import {Box, Text} from 'ink';
import {asNumbered, type Command, numberedCommands} from '../../engine/commands.js';
import type {Theme} from '../../engine/rules.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import {capital} from '../../engine/text.js';
import {seedOf} from '../../games/describe.js';
import {wordHint} from '../../games/replies.js';
import {praise} from '../../results/par.js';
import {hueOf, palette} from '../colours.js';
import {fit, spread} from '../components/fit.js';
import {KeyHints} from '../components/key-hints.js';
import type {KeyHint} from '../components/keys.js';
import {MessageLine, sentences} from '../components/message-line.js';
import {ShareCard, shareLineWidth, ShareLine} from '../daily/share.js';
import type {DailyEnding} from '../daily/use-daily-ending.js';
import {useWindow} from '../window.js';
import {endingOf, type Game, wordEvents} from './reducer.js';

function nameInMenu({rules, state}: Session, command: Command): string {
	if (rules.screen.hidesCommands) return 'Space';
	const labels = asNumbered(rules.view(state).player.facing, command).map(
		each => numberedCommands.find(({value}) => value === each)!.label,
	);
	return labels.length > 2 ? `${labels[0]} twice, ${labels[2]}` : labels.join(', ');
}

function howToGoOn({session: {rules, state}, tick, isStepwise}: Game): string | undefined {
	if (!rules.clock || tick) return undefined;
	if (isStepwise) return 'Steer for one tick, or press p to keep going.';
	return rules.clock.waits(state) ? 'Steer to start.' : 'Paused. Steer to go on.';
}

/** The most pressing sentence comes first, since a narrow window drops the last ones. */
function messageOf(game: Game, theme: Theme): string {
	const {session, isHintAwaited, isMenuOpen} = game;
	const {plan, rules, state, position} = session;
	const news =
		game.news?.text ??
		(position > 0 ? 'Play on from here.' : rules.screen.greeting(state, theme, session.setup));
	if (isMenuOpen) return news || 'The Menu. Esc or 1 closes it.';
	if (isHintAwaited) return sentences(news, 'Thinking…');

	const standing = plan
		? wordHint(plan, command => nameInMenu(session, command))
		: rules.screen.advice?.(state);
	// What a move did can wait behind a hint. The answer to any other key can't.
	const told = news === wordEvents(session) ? sentences(standing, news) : sentences(news, standing);
	const otherwise = game.isWandering
		? outcomeOf(session)?.headline
		: rules.screen.reminder?.(state, session.setup);
	return sentences(told, howToGoOn(game)) || (otherwise ?? '');
}

/** The first figures in one line, for when the board has taken the room of the panels. */
function StatsLine({session: {rules, state, assisted}}: {readonly session: Session}) {
	const {columns} = useWindow();
	// One word of a label is enough beside its value, but "Left" would read as a direction.
	const wordOf = (label: string) => capital(label.replace(' left', '').split(' ').at(-1)!);
	const figures = rules.screen
		.stats(state)
		.figures.slice(0, 4)
		.map(([label, value, picture]) => picture ?? `${wordOf(label)} ${value}`)
		.join('  ');
	const width = columns - 2;
	const asides = [assisted ? 'assisted' : '? help', '?'];
	const aside = asides.find(({length}) => figures.length + length < width);
	const line = aside ? spread(figures, aside, width) : fit(figures, width);
	return (
		<Box paddingLeft={1}>
			<Text color={palette.yellow.name}>{line}</Text>
		</Box>
	);
}

type Props = {
	readonly game: Game;
	readonly theme: Theme;
	readonly hints: readonly KeyHint[];
	readonly hasStats: boolean;
	readonly isNewBest: boolean;
	readonly daily: DailyEnding | undefined;
};

/** What just happened, and the keys that matter now. */
export function GameFooter({game, theme, hints, hasStats, isNewBest, daily}: Props) {
	const {columns} = useWindow();
	const {session, isMenuOpen, news} = game;
	const {setup, par, assisted} = session;
	const seed = seedOf(setup);
	const aside = isMenuOpen && seed !== undefined ? `Seed ${seed}` : assisted ? 'assisted' : '';
	const keyLine = <KeyHints hints={hints} aside={aside} />;

	const ending = endingOf(game);
	if (!ending) {
		return (
			<>
				<MessageLine text={messageOf(game, theme)} />
				{hasStats ? <StatsLine session={session} /> : keyLine}
			</>
		);
	}

	const {headline, reason, won, result} = ending;
	const verdict = won && par ? praise(result!, par) : reason;
	const newBest = assisted ? 'New assisted best!' : 'New personal best!';
	const details = sentences(
		verdict,
		daily?.isPractice && 'Practice.',
		isNewBest ? newBest : assisted && 'Assisted.',
	);
	const isOneLine = sentences(headline, verdict).length <= columns - 2;
	const answer = news?.text === wordEvents(session) ? '' : news?.text;
	const secondLine = isOneLine ? keyLine : <MessageLine text={details} hue={hueOf(ending)} />;
	const isShareBelow = daily && isOneLine && shareLineWidth(daily.result) <= columns;
	return (
		<>
			<MessageLine text={isOneLine ? sentences(headline, details) : headline} hue={hueOf(ending)} />
			{answer ? (
				<MessageLine text={answer} />
			) : isShareBelow ? (
				<ShareLine result={daily.result} />
			) : (
				secondLine
			)}
			{daily && (answer || !isShareBelow) && <ShareCard result={daily.result} />}
		</>
	);
}
