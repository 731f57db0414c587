import {isUtf8} from 'node:buffer';
import {existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync} from 'node:fs';
import {chmod, mkdir, rename, rm, writeFile} from 'node:fs/promises';
import {dirname, join, resolve} from 'node:path';
import {getSystemErrorMap} from 'node:util';
import {Failure} from './failure.js';

export const megabyte = 1_000_000;

/** The system's own words for an error, without Node's code, call and path around them. */
export function causeOf(error: unknown): string {
	const {errno = 0, message} = error as NodeJS.ErrnoException;
	return getSystemErrorMap().get(errno)?.[1] ?? message;
}

const utf8 = new TextDecoder();

/** A file's text without its BOM. A file over `limit` bytes is refused unread. */
export function readText(path: string, limit: number): string {
	try {
		const file = statSync(path);
		if (!file.isFile()) throw new Error('it is not a regular file');
		if (file.size > limit) throw new Error(`it is larger than the limit of ${limit / megabyte} MB`);
		const bytes = readFileSync(path);
		if (!isUtf8(bytes)) throw new Error('it is not UTF-8 text');
		return utf8.decode(bytes);
	} catch (error) {
		throw new Failure(`Can't read ${path}: ${causeOf(error)}.`);
	}
}

/** Node's own recursive `mkdir` never returns where a file system answers ENOENT, as /proc does. */
export async function makeFolder(folder: string): Promise<void> {
	if (existsSync(folder)) return;
	if (dirname(folder) !== folder) await makeFolder(dirname(folder));
	await mkdir(folder).catch((error: NodeJS.ErrnoException) => {
		if (error.code !== 'EEXIST') throw error;
	});
}

export const uniqueName = (): string => Math.random().toString(36).slice(2);

/** Where a symbolic link leads, even if nothing is there yet. */
const targetOf = (path: string): string =>
	lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink()
		? targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)))
		: path;

/**
 * Replaces a file whole or not at all, even if the disk is full or the power fails. A link to it
 * stays a link. write-file-atomic would fail on the longest names, which it adds to.
 */
export async function writeAtomically(file: string, text: string): Promise<void> {
	const mode = statSync(file, {throwIfNoEntry: false})?.mode;
	const path = targetOf(file);
	const temporary = join(dirname(path), `pac-cookie-${uniqueName()}.tmp`);
	try {
		await writeFile(temporary, text, {flush: true});
		if (mode !== undefined) await chmod(temporary, mode);
		await rename(temporary, path);
	} catch (error) {
		await rm(temporary, {force: true});
		throw error;
	}
}
