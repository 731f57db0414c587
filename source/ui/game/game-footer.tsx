import {useMemo} from 'react';
import {praise} from '../../results/par.js';
import type {Theme} from '../../engine/rules.js';
import {isAssisted} from '../../engine/session.js';
import {KeyHints} from '../components/key-hints.js';
import {MessageLine} from '../components/message-line.js';
import {hueOf} from '../colours.js';
import {useWindow} from '../window.js';
import {endingOf, type Game} from './game-state.js';
import {keysNow} from './key-lists.js';
import {messageOf, sentences, wordEvents} from './message.js';

type Props = {readonly game: Game; readonly theme: Theme; readonly isNewBest: boolean};

/** What just happened, and the keys that matter now. */
export function GameFooter({game, theme, isNewBest}: Props) {
	const {columns, isCompact} = useWindow();
	const {session, isMenuOpen, focus, news} = game;
	const {rules, setup, par} = session;
	const ending = endingOf(game);
	const situation = ending ? 'end' : isMenuOpen ? 'openMenu' : focus;
	const isRunning = game.tick !== undefined;
	const hints = useMemo(() => keysNow(rules, situation, isRunning), [rules, situation, isRunning]);
	const assisted = isAssisted(session);
	// A compact window's stats have no room for the seed. It gives way to "assisted" but in the Menu.
	const showsSeed = isCompact && isMenuOpen === assisted;
	const aside = showsSeed ? `Seed ${setup.seed}` : assisted ? 'assisted' : '';
	const keyLine = <KeyHints hints={hints} aside={aside} />;

	if (!ending) {
		return (
			<>
				<MessageLine text={messageOf(game, theme)} />
				{keyLine}
			</>
		);
	}

	const {headline, reason, won, result} = ending;
	const verdict = won && par ? praise(result!, par) : reason;
	const newBest = assisted ? 'New assisted best!' : 'New personal best!';
	const details = sentences(verdict, isNewBest ? newBest : assisted && 'Assisted.');
	const isOneLine = sentences(headline, verdict).length <= columns - 2;
	const answer = news?.text === wordEvents(session) ? '' : news?.text;
	const secondLine = isOneLine ? keyLine : <MessageLine text={details} hue={hueOf(ending)} />;
	return (
		<>
			<MessageLine text={isOneLine ? sentences(headline, details) : headline} hue={hueOf(ending)} />
			{answer ? <MessageLine text={answer} /> : secondLine}
		</>
	);
}
