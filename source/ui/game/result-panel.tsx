import {Box} from 'ink';
import {againstPar, starsOf} from '../../engine/par.js';
import type {Figure, Outcome} from '../../engine/rules.js';
import type {Session} from '../../engine/session.js';
import {Canvas} from '../board/canvas.js';
import {Colour} from '../board/colours.js';
import {artOfBlocks} from '../board/large-letters.js';
import {Figures} from '../components/figures.js';
import {Panel} from '../components/panel.js';
import {Rows} from '../components/rows.js';
import {drawStars} from '../components/stars.js';
import {canDrawPixels, type Hue, palette} from '../palette.js';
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

function drawLetters(won: boolean): string[] {
	const canvas = new Canvas(gameOver[0]!.length, gameOver.length);
	canvas.draw(
		{art: artOfBlocks(won ? youWin : gameOver), colours: {'#': won ? Colour.green : Colour.red}},
		0,
		1,
	);
	return canvas.lines();
}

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

	const letters = canDrawPixels
		? drawLetters(outcome.won)
		: [outcome.won ? 'YOU WIN!' : 'GAME OVER'];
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
				<Rows width={canDrawPixels ? gameOver[0]!.length : letters[0]!.length} lines={letters} />
			</Box>
			<Figures figures={[...figures.slice(0, room), ['Seed', session.setup.seed]]} />
		</Panel>
	);
}
