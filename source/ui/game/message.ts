import {asNumbered, type Command, numberedCommands} from '../../engine/commands.js';
import {wordHint} from '../../engine/hints.js';
import type {Theme} from '../../engine/rules.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import {printable} from '../../failure.js';
import type {Game} from './game-state.js';

export const sentences = (...all: Array<string | false | undefined>): string =>
	all.filter(Boolean).join(' ');

export const wordEvents = ({rules, events}: Session): string =>
	sentences(...events.map(event => rules.screen.message(event)));

export const gameIsOver = 'The game is over. Use ↑↓ and Enter.';

export const wordFailure = ({message}: Error): string => `The solver failed. ${printable(message)}`;

function nameInMenu({rules, state}: Session, command: Command): string {
	const labels = asNumbered(rules.view(state).player.facing, command).map(
		each => numberedCommands.find(({value}) => value === each)!.label,
	);
	return labels.length > 2 ? `${labels[0]} twice, ${labels[2]}` : labels.join(', ');
}

/** The word on the board while a real-time game waits. */
export function labelOf({session, tick}: Game): string | undefined {
	const {rules, state} = session;
	if (!rules.clock || tick || outcomeOf(session)) return undefined;
	return rules.clock.waits(state) ? 'READY!' : 'PAUSED';
}

function howToGoOn({session: {rules, state}, tick, isStepwise, focus}: Game): string | undefined {
	if (!rules.clock || tick) return undefined;
	if (isStepwise) return 'Steer for one tick, or press p to keep going.';
	if (focus === 'menu') return 'Choose Move to go on, or Tab to steer.';
	return rules.clock.waits(state) ? 'Steer to start.' : 'Paused. Steer to go on.';
}

/** The message line, most pressing sentence first, since a narrow window drops the last ones. */
export function messageOf(game: Game, theme: Theme): string {
	const {session, stepsOwed, isMenuOpen} = game;
	const {plan, rules, state, position} = session;
	const news =
		game.news?.text ?? (position > 0 ? 'Play on from here.' : rules.screen.greeting(state, theme));
	if (isMenuOpen) return news || 'The Menu. Esc or 1 closes it.';
	if (stepsOwed !== undefined) return 'Thinking…';

	const standing = plan
		? wordHint(plan, command => nameInMenu(session, command))
		: rules.screen.advice?.(state);
	// What a move did can wait behind a hint. The answer to any other key can't.
	const told = news === wordEvents(session) ? sentences(standing, news) : sentences(news, standing);
	return sentences(told, howToGoOn(game)) || (game.isWandering ? outcomeOf(session)!.headline : '');
}
