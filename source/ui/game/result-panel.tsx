import {Box} from 'ink';
import {useMemo, useSyncExternalStore} from 'react';
import type {Figure, Outcome} from '../../engine/rules.js';
import {outcomeOf, type Session} from '../../engine/session.js';
import {plural} from '../../engine/text.js';
import {seedOf} from '../../games/describe.js';
import {type Best, bestsOf, contestOf} from '../../results/bests.js';
import {againstPar, starsOf} from '../../results/par.js';
import {Verdict, verdictRows} from '../board/verdict.js';
import {Panel} from '../components/panel.js';
import {useServices} from '../services.js';
import {drawStars} from '../stars.js';
import {Figures} from '../stats-panel.js';
import {useWindow} from '../window.js';

export type PersonalBest = Best & {readonly isNew: boolean};

/** The best to beat: a score from the start, and moves once they and par are known. */
export function usePersonalBest(session: Session): PersonalBest | undefined {
	const {library, autosave} = useServices();
	const games = useSyncExternalStore(
		library.subscribe,
		() => library.isRead && library.list('finished'),
	);
	const {rules, setup, assisted, par} = session;
	const hasResult = outcomeOf(session)?.result !== undefined;

	return useMemo(() => {
		if (!games || !(rules.ranking === 'points' || (hasResult && par !== undefined)))
			return undefined;
		const stored = games.find(({id}) => id === autosave.id);
		// Until the library has this win with its par, there is nothing to compare.
		if (hasResult && (!stored || stored.par !== par)) return undefined;
		const contest = contestOf(stored ?? {setup, assisted, par});
		const [best] = bestsOf(
			games.filter(game => game.setup.mode === setup.mode && contestOf(game) === contest),
		);
		return best && {...best, isNew: best === stored};
	}, [games, autosave, rules, setup, assisted, par, hasResult]);
}

/** Any taller, and the letters would drift away from the figures. */
const tallest = 19;

type Props = {
	readonly session: Session;
	readonly outcome: Outcome;
	readonly best: PersonalBest | undefined;
	readonly par: Figure | undefined;
	/** The days in a row, at the end of a daily game. */
	readonly streak: number | undefined;
	readonly height: number;
};

/** The figure that counts comes first, with what it is measured against. */
function figuresOf({session, outcome: {won, result}, best, par, streak}: Props): Figure[] {
	const {rules, state} = session;
	const [ranked, ...others] = rules.screen.stats(state).summary;
	const figures = [ranked];
	if (par) figures.push(par);
	if (won && session.par !== undefined) {
		const stars = starsOf(rules, result!, session.par);
		figures.push(['Stars', stars, drawStars(stars)]);
	}

	if (streak !== undefined) figures.push(['Streak', plural(streak, 'day')]);
	if (best)
		figures.push([
			best.isNew ? 'New best' : 'Best',
			// A best on another board can be compared only by its own par.
			best.par && best.par !== session.par ? againstPar(best.result, best.par) : best.result,
		]);
	return [...figures, ...others];
}

/** Takes the place of the stats at the end. */
export function ResultPanel(props: Props) {
	const {session, outcome} = props;
	const {isCompact, side} = useWindow();
	const height = Math.min(props.height, tallest);
	const figures = figuresOf(props);
	if (isCompact) {
		return (
			<Panel title="Result">
				<Figures figures={figures.slice(0, height)} />
				{height > figures.length && <Box height={1} />}
			</Panel>
		);
	}

	const room = height - side.frameRows - verdictRows;
	const seed = seedOf(session.setup);
	const last: Figure[] = seed === undefined ? [] : [['Seed', seed]];
	return (
		<Panel title="Result" height={height}>
			<Box
				width={side.lineWidth}
				flexGrow={1}
				alignItems="center"
				justifyContent="center"
				aria-hidden
			>
				<Verdict won={outcome.won} />
			</Box>
			<Figures figures={[...figures.slice(0, room - last.length), ...last]} />
		</Panel>
	);
}
