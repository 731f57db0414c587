import * as v from 'valibot';
import {Command} from '../engine/commands.js';
import {formatSize} from '../engine/geometry.js';
import {largestSeed} from '../engine/random.js';
import {logOf, outcomeOf, type Session} from '../engine/session.js';
import type {Setup} from '../engine/setup.js';
import {Failure, printable} from '../failure.js';
import {modes} from '../games/index.js';
import {isInsideBorder} from '../games/pac-cookie/ghosts.js';
import {puzzleFault, puzzleSetup} from '../games/puzzle/index.js';
import {isDealable, modeOptions, rulesOf} from '../games/setup.js';
import {mazeFault, strandedDots} from '../mazes/check.js';
import {megabyte, readText} from '../files.js';

const format = 'pac-cookie';
const latestVersion = 3;
const largestRecord = 32 * megabyte;

const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const strayCommand = new RegExp(`[^${Object.values(Command).join('')}]`);
const log = v.pipe(
	v.string(),
	v.check(text => !strayCommand.test(text)),
);

const time = v.pipe(
	v.string(),
	v.isoTimestamp(),
	v.check(text => !Number.isNaN(Date.parse(text))),
);

// Measured with its escapes, as it will be saved again.
const boardName = v.pipe(v.string(), v.transform(printable), v.maxLength(255));

const point = v.object({x: whole(Infinity), y: whole(Infinity)});

const recordSchema = v.object({
	version: v.picklist([1, 2, latestVersion]),
	setup: v.object({
		mode: v.picklist(Object.keys(modes)),
		width: whole(Infinity),
		height: whole(Infinity),
		seed: whole(largestSeed),
		...Object.fromEntries(
			modeOptions.map(({name, values}) => [name, v.optional(v.picklist(values))]),
		),
		rules: v.optional(v.picklist([1, 2])),
		jumps: v.optional(v.array(point)),
		maze: v.optional(v.object({name: boardName, rows: v.array(v.string())})),
		puzzle: v.optional(
			v.object({
				name: boardName,
				rows: v.array(v.string()),
				target: whole(Infinity),
				landing: v.optional(point),
			}),
		),
	}),
	commands: log,
	undone: log,
	assisted: v.boolean(),
	hinted: v.optional(v.boolean()),
	result: v.optional(whole(Infinity)),
	par: v.nullish(whole(Infinity)),
	progress: v.optional(v.pipe(v.string(), v.maxLength(100), v.transform(printable))),
	begun: v.optional(time),
	saved: v.optional(time),
	order: v.optional(whole(Number.MAX_SAFE_INTEGER)),
});

/** A game's setup and commands, with what lists show of it. */
export type GameRecord = Omit<v.InferOutput<typeof recordSchema>, 'version' | 'setup'> & {
	readonly setup: Setup;
};

/** Version 1 left the old arcade rules unsaid, and version 2 named the new ones too. */
function migrate({
	version,
	setup: {rules, ...setup},
	...rest
}: v.InferOutput<typeof recordSchema>): GameRecord {
	const hasOldRules = setup.mode === 'arcade' && (rules ?? (version < 3 ? 1 : 2)) === 1;
	return {...rest, setup: hasOldRules ? {...setup, rules: 1} : setup};
}

function setupFault(setup: Setup): string | undefined {
	const rules = rulesOf(setup);
	const {options, takesMaze, takesJumps, make} = rules.boards;
	const own = [
		...options.map(({name}) => name),
		takesMaze && 'maze',
		takesJumps && 'jumps',
		make && 'puzzle',
	];
	const stray = [...modeOptions.map(({name}) => name), 'maze', 'jumps', 'puzzle'].find(
		name => name in setup && !own.includes(name),
	);
	if (stray) return `its mode has no use for setup.${stray}`;
	if (setup.jumps?.some(jump => !isInsideBorder(setup, jump)))
		return 'a jump is not inside the border';
	if (make) {
		if (!setup.puzzle) return 'setup.puzzle is missing';
		const cause = puzzleFault(setup.puzzle);
		if (cause) return `in its puzzle, ${cause}`;
		return formatSize(puzzleSetup(setup.puzzle)) === formatSize(setup)
			? undefined
			: `its puzzle is not ${formatSize(setup)}`;
	}

	if (!setup.maze) return isDealable(rules, setup) ? undefined : `no board is ${formatSize(setup)}`;

	const {rows} = setup.maze;
	const fits = rows.length === setup.height && rows[0]?.length === setup.width;
	const fault = mazeFault(rows)?.cause ?? (fits ? undefined : `it is not ${formatSize(setup)}`);
	if (fault) return `in its maze, ${fault}`;
	return strandedDots(rows).length > 0 ? "in its maze, the player can't reach a dot" : undefined;
}

/** Reads and checks a record without playing it. */
export function readRecord(path: string): GameRecord {
	const text = readText(path, largestRecord);
	const refusal = (cause: string) => new Failure(`Can't read ${path}: ${cause}.`);

	let json;
	try {
		json = JSON.parse(text) as {format?: unknown; version?: unknown} | null;
	} catch {
		throw refusal(text.trim() === '' ? 'it is empty' : 'it is damaged or no record (invalid JSON)');
	}

	if (json?.format !== format) throw refusal('it is not a pac-cookie record');
	if (typeof json.version === 'number' && json.version > latestVersion) {
		throw refusal(`it is a version ${json.version} record, which needs a newer pac-cookie`);
	}

	const {success, output, issues} = v.safeParse(recordSchema, json, {abortEarly: true});
	if (!success) throw refusal(`it is damaged (${v.getDotPath(issues[0])} is missing or invalid)`);
	const record = migrate(output);
	const fault = setupFault(record.setup);
	if (fault) throw refusal(`it is damaged (${fault})`);
	return record;
}

/** All of a game's record but its commands, which take time to put together. */
export function factsOf(session: Session) {
	const {rules, setup, state, assisted, hinted, par} = session;
	const result = outcomeOf(session)?.result;
	return {setup, assisted, hinted, result, par, progress: rules.screen.progress(state)};
}

export const recordOf = (session: Session): GameRecord => ({
	...factsOf(session),
	commands: logOf(session),
	undone: session.undone,
	saved: new Date().toISOString(),
});

export function formatRecord({setup, commands, undone, ...facts}: GameRecord): string {
	const text = `${JSON.stringify({format, version: latestVersion, setup, commands, undone, ...facts})}\n`;
	// Written, it would replace a record that opens with one that doesn't.
	if (Buffer.byteLength(text) > largestRecord) throw new Error('the game is too long to store');
	return text;
}
