import {Box} from 'ink';
import {againstPar, starsOf} from '../../results/par.js';
import type {Figure, Outcome} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {Figures} from '../components/figures.js';
import {Panel} from '../components/panel.js';
import {drawStars} from '../components/stars.js';
import {useWindow} from '../window.js';
import type {PersonalBest} from './use-personal-best.js';
import {Verdict, verdictRows} from '../board/verdict.js';

/** Any taller, and the letters would drift away from the figures. */
const tallest = 19;

type Props = {
	readonly session: Session;
	readonly outcome: Outcome;
	readonly best: PersonalBest | undefined;
	readonly par: Figure | undefined;
	readonly height: number;
};

/** The figure that counts comes first, with what it is measured against. */
function figuresOf({session, outcome: {won, result}, best, par}: Props): Figure[] {
	const {rules, state} = session;
	const [ranked, ...others] = rules.screen.stats(state).summary;
	const figures = [ranked];
	if (par) figures.push(par);
	if (won && session.par !== undefined) {
		const stars = starsOf(rules, result!, session.par);
		figures.push(['Stars', stars, drawStars(stars)]);
	}

	if (best)
		figures.push([
			best.isNew ? 'New best' : 'Best',
			best.par ? againstPar(best.result, best.par) : best.result,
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
			<Panel title="Result" height={Math.min(height, figures.length + 1)}>
				<Figures figures={figures.slice(0, height)} />
			</Panel>
		);
	}

	const room = height - side.frameRows - verdictRows - 1;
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
			<Figures figures={[...figures.slice(0, room), ['Seed', session.setup.seed]]} />
		</Panel>
	);
}
