import {Box, Text} from 'ink';
import {againstPar, starsOf} from '../../engine/par.js';
import type {Figure, Outcome} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {Figures} from '../components/figures.js';
import {Panel} from '../components/panel.js';
import {drawStars} from '../components/stars.js';
import {hasFullFont, type Hue, palette} from '../palette.js';
import {useWindow} from '../window.js';
import type {PersonalBest} from './use-personal-best.js';

export const hueOf = ({won}: Outcome): Hue => (won ? palette.green : palette.red);

const youWin = [
	'█   █ ▄▀▀▄ █  █',
	' ▀▄▀  █  █ █  █',
	'  ▀    ▀▀   ▀▀ ',
	'█   █ █ █▄ █ █ ',
	'█▄▀▄█ █ █ ▀█ ▀ ',
	'▀   ▀ ▀ ▀  ▀ ▀ ',
];
const gameOver = [
	'▄▀▀ ▄▀▄ █▄▄█ █▀▀',
	'█ █ █▀█ █  █ █▀ ',
	' ▀▀ ▀ ▀ ▀  ▀ ▀▀▀',
	'▄▀▀▄ █ █ █▀▀ █▀▄',
	'█  █ █ █ █▀  █▀▄',
	' ▀▀   ▀  ▀▀▀ ▀ ▀',
];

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
	if (won && session.par !== undefined)
		figures.push(['Stars', drawStars(starsOf(rules, result!, session.par))]);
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

	const plain = outcome.won ? 'YOU WIN!' : 'GAME OVER';
	const letters = hasFullFont ? (outcome.won ? youWin : gameOver) : [plain];
	const room = height - side.frameRows - letters.length - 1;
	return (
		<Panel title="Result" height={height}>
			<Box
				width={side.lineWidth}
				flexGrow={1}
				alignItems="center"
				justifyContent="center"
				aria-hidden
			>
				<Box>
					<Text color={hueOf(outcome).name}>{letters.join('\n')}</Text>
				</Box>
			</Box>
			<Figures figures={[...figures.slice(0, room), ['Seed', session.setup.seed]]} />
		</Panel>
	);
}
