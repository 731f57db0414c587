import {mkdirSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {play, playLog, type Session} from '../source/engine/session.js';
import {newGame, usualSetup} from '../source/games/setup.js';
import {formatRecord, recordOf} from '../source/storage/record.js';
import {timePiped} from './plain.js';
import {binary, launchTimes, newHome, Program, Screen} from './program.js';
import {median, ms, percentile, report} from './report.js';
import {keysFor, paintsOf, timesOf} from './screen.js';

export function homeWith(shelves: Record<string, string[]>): string {
	const home = newHome();
	for (const [shelf, records] of Object.entries(shelves)) {
		const folder = path.join(home, 'pac-cookie', shelf);
		mkdirSync(folder, {recursive: true});
		for (const [index, record] of records.entries()) {
			writeFileSync(path.join(folder, `2020-01-01T00-00-00-000Z-${index}-0.json`), record);
		}
	}

	return home;
}

function wonGame(seed: number): Session {
	const game = newGame({...usualSetup('menu', seed), width: 5 + (seed % 8), height: 10});
	const {route} = game.rules.solver!.hint(game.state);
	return {...playLog(game, route), par: route.length};
}

const medianPaint = async (program: Program, keys: string[]) =>
	median(timesOf(await paintsOf(program, keys)));

/** Keys come at uneven times, so that they meet each stage of a picture's making. */
async function scrollBesidePictures(): Promise<number> {
	const records = Object.entries({menu: 40_000, 'pac-cookie': 90, arcade: 700}).map(
		([mode, laps]) => {
			const game = newGame({...usualSetup(mode, 1), width: 84, height: 44});
			return formatRecord({...recordOf(game), commands: 'rdlu'.repeat(laps)});
		},
	);
	const program = new Program([binary], '120x30', homeWith({unfinished: records}));
	const screen = new Screen(program, '120x30');
	await program.firstFrame();
	await screen.highlight('Games');
	await screen.timeUntil('\r', /1 of 3/);
	const paints = [];
	for (let row = 0; row < 100; row++) {
		await sleep(40 + row);
		paints.push(await program.press('\u001B[B', 0));
	}

	await program.stop();
	return percentile(timesOf(paints), 0.95);
}

export async function benchStorage(): Promise<void> {
	const setup = {...usualSetup('menu', 20_417), width: 1000, height: 1000};
	const log = `${'r'.repeat(999)}d${'l'.repeat(999)}d`
		.repeat(50)
		.slice(0, -500)
		.padEnd(100_000, 'd');
	const long = formatRecord(recordOf(playLog(newGame(setup), log)));
	const resumed = () => new Program([binary, 'resume'], '200x50', homeWith({unfinished: [long]}));
	const opened = resumed();
	const resume = await opened.firstFrame(/help/);
	await opened.stop();
	const move = await medianPaint(resumed(), keysFor('menu', 'u'.repeat(100)));
	const undo = await medianPaint(resumed(), 'z'.repeat(100).split(''));

	// Turns alone are never saved, so a game that has made one move differs only in its saving.
	const turns = '23'.repeat(75).split('');
	const [saving, notSaving]: [number[], number[]] = [[], []];
	for (let round = 0; round < 2; round++) {
		const game = () => new Program([binary, '--seed', '20417'], '80x24');
		notSaving.push(...timesOf(await paintsOf(game(), turns, '2')));
		saving.push(...timesOf(await paintsOf(game(), turns, 'd')));
	}

	const won = Array.from({length: 100}, (_, seed) => formatRecord(recordOf(wonGame(seed))));
	const begun = formatRecord(recordOf(play(newGame(usualSetup('menu', 1)), 'r')));
	const full = homeWith({
		finished: Array.from({length: 10_000}, (_, index) => won[index % won.length]!),
		unfinished: Array.from({length: 100}, () => begun),
	});
	const [fresh, crowded] = (
		await launchTimes(
			[homeWith({unfinished: [begun]}), full].map(
				home => () => new Program([binary], '80x24', home),
			),
		)
	).map(times => median(times));
	const scores = (await timePiped([binary, 'scores'], '', full)).whole;

	const browser = new Program([binary], '80x24', full);
	const screen = new Screen(browser, '80x24');
	await browser.firstFrame();
	await screen.highlight('Games');
	const opening = await screen.timeUntil('\r', /1 of (?:…|10100)/);
	if (!screen.text.includes('10100')) await screen.timeUntil('', /10100/);
	const scrolls = [];
	for (let row = 0; row < 60; row++) scrolls.push(await browser.press('\u001B[B'));
	const statistics = await screen.timeUntil('\u001B[D', /10100 played/);
	await browser.stop();
	const scroll = percentile(timesOf(scrolls), 0.95);
	const besidePictures = await scrollBesidePictures();

	const versus = (figure: string, ours: number, theirs: number, most: number) => ({
		figure,
		measured: `${ms(ours)} against ${ms(theirs)}`,
		target: `${most}x at most`,
		met: ours <= theirs * most,
	});
	const withinSecond = (figure: string, time: number) => ({
		figure,
		measured: ms(time),
		target: '1 s',
		met: time < 1000,
	});
	report('Stored games', [
		versus('Key to paint, saving against not saving', median(saving), median(notSaving), 1.2),
		withinSecond('Resume 100,000 commands on 1000x1000', resume),
		versus('An undo in that game against a move', undo, move, 1.5),
		versus(
			'Launch with 10,000 finished and 100 unfinished games, against one',
			crowded!,
			fresh!,
			1.2,
		),
		{figure: 'Games opens on those', measured: ms(opening), target: '100 ms', met: opening <= 100},
		{figure: 'Games scrolls, p95', measured: ms(scroll), target: '16 ms', met: scroll <= 16},
		{
			figure: 'Games scrolls while it pictures long games, p95',
			measured: ms(besidePictures),
			target: '16 ms',
			met: besidePictures <= 16,
		},
		{
			figure: 'Statistics opens on those 10,000',
			measured: ms(statistics),
			target: '100 ms',
			met: statistics <= 100,
		},
		withinSecond('`scores` on those', scores),
	]);
}
