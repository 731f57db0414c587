import {newGame, usualSetup} from '../source/games/setup.js';
import type {ArcadeState} from '../source/games/arcade/state.js';
import {botMove} from './arcade-bot.js';
import {binary, Program} from './program.js';
import {mean, ms, percentile, report} from './report.js';
import {keysFor} from './screen.js';

const seed = 20_417;
const duration = 25_000;

/** Lets the bot play on the screen, while the same game is played here to tell it what it sees. */
export async function benchArcade(): Promise<void> {
	const {rules, state: start} = newGame(usualSetup('arcade', seed));
	const program = new Program([binary, '-m', 'arcade', '--seed', `${seed}`], '80x24');
	await program.firstFrame();

	let state = start;
	let due: number | undefined;
	const lateness: number[] = [];
	const sizes: number[] = [];
	function steer() {
		const command = botMove(state as ArcadeState);
		state = rules.step(state, command).state;
		program.type(keysFor('menu', command === '.' ? '' : command).join('') || '4');
	}

	let period = 0;
	program.onOutput = text => {
		const now = performance.now();
		// Every deadline counts from the first tick of a round, so any drift would show.
		due = due === undefined ? now : due + period;
		lateness.push(Math.abs(now - due));
		sizes.push(Buffer.byteLength(text));
		period = rules.clock!.period(state);
		if (rules.clock!.waits(state)) due = undefined;
		steer();
	};

	steer();
	const share = await program.cpuShare(duration);
	await program.stop();

	const late = percentile(lateness, 0.99);
	report(`Arcade at 80x24, over ${sizes.length} ticks`, [
		{
			figure: 'CPU',
			measured: `${(share * 100).toFixed(1)}% of a core`,
			target: '10%',
			met: share < 0.1,
		},
		{
			figure: 'Bytes a tick, mean',
			measured: mean(sizes).toFixed(0),
			target: '300',
			met: mean(sizes) < 300,
		},
		{
			figure: 'Distance of a tick from its time, p99',
			measured: ms(late),
			target: '10 ms',
			met: late <= 10,
		},
	]);
}
