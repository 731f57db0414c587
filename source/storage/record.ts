import * as v from 'valibot';
import {Command} from '../engine/commands.js';
import {formatSize} from '../engine/geometry.js';
import {largestSeed} from '../engine/random.js';
import {type Help, isAssisted, logOf, outcomeOf, type Session} from '../engine/session.js';
import {type ModeOption, type Setup, valueOf} from '../engine/setup.js';
import {Failure, printable} from '../failure.js';
import {modes} from '../games/index.js';
import {isDealable, modeOptions, rulesOf, takesOption} from '../games/setup.js';
import {mazeFault, strandedDots} from '../mazes/check.js';
import {megabyte, readText} from '../files.js';

const format = 'pac-cookie';
const latestVersion = 2;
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

const recordSchema = v.object({
	version: v.picklist([1, latestVersion]),
	setup: v.object({
		mode: v.picklist(Object.keys(modes)),
		width: whole(Infinity),
		height: whole(Infinity),
		seed: whole(largestSeed),
		...Object.fromEntries(
			modeOptions.map(({name, values}) => [name, v.optional(v.picklist(values))]),
		),
		maze: v.optional(
			v.object({
				// Measured with its escapes, as it will be saved again.
				name: v.pipe(v.string(), v.transform(printable), v.maxLength(255)),
				rows: v.array(v.string()),
			}),
		),
	}),
	commands: log,
	undone: log,
	assisted: v.boolean(),
	undoOnly: v.optional(v.boolean()),
	result: v.optional(whole(Infinity)),
	par: v.nullish(whole(Infinity)),
	progress: v.optional(v.pipe(v.string(), v.maxLength(100), v.transform(printable))),
	begun: v.optional(time),
	saved: v.optional(time),
});

export type GameRecord = v.InferOutput<typeof recordSchema>;

function setupFault(setup: Setup): string | undefined {
	const rules = rulesOf(setup);
	const stray = [...modeOptions.map(({name}) => name), 'maze'].find(
		name => name in setup && !takesOption(rules, name),
	);
	if (stray) return `its mode has no use for setup.${stray}`;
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
	const fault = setupFault(output.setup);
	if (fault) throw refusal(`it is damaged (${fault})`);
	return output;
}

/** A record that doesn't say what help there was may have had hints. */
export function helpOf({assisted, undoOnly}: Pick<GameRecord, 'assisted' | 'undoOnly'>): Help {
	if (!assisted) return 'none';
	return undoOnly ? 'undo' : 'route';
}

/** The oldest version that plays a game rightly, so that an older release opens all that it can. */
function versionFor(setup: Setup): number {
	const isNew = (option: ModeOption) =>
		option.inVersion1 !== undefined && valueOf(option, setup) !== option.inVersion1;
	return rulesOf(setup).boards.options.some(isNew) ? latestVersion : 1;
}

/** `begun` is when the game was dealt. */
export function makeRecord(session: Session, begun?: string): string {
	const {rules, setup, state, undone, help, par} = session;
	const record = {
		format,
		version: versionFor(setup),
		setup,
		commands: logOf(session),
		undone,
		assisted: isAssisted(session),
		undoOnly: help === 'undo' || undefined,
		result: outcomeOf(session)?.result,
		par,
		progress: rules.screen.progress(state),
		begun,
		saved: new Date().toISOString(),
	};
	const text = `${JSON.stringify(record)}\n`;
	// Written, it would replace a record that opens with one that doesn't.
	if (Buffer.byteLength(text) > largestRecord) throw new Error('the game is too long to store');
	return text;
}
