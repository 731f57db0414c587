import {EventEmitter} from 'node:events';

const ignore = () => {};

/** A stdin that hands Ink one key at a time. Ink takes several in one read for a paste. */
export function keyFeed(): {stdin: NodeJS.ReadStream; press: (key: string) => void} {
	const waiting: string[] = [];
	const stdin = Object.assign(new EventEmitter(), {
		isTTY: true,
		read: () => waiting.shift() ?? null,
		setEncoding: ignore,
		setRawMode: ignore,
		ref: ignore,
		unref: ignore,
	});
	return {
		stdin: stdin as unknown as NodeJS.ReadStream,
		press(key) {
			waiting.push(key);
			stdin.emit('readable');
		},
	};
}

/** A stdout that takes whole frames, which is what Ink writes with `debug` on. */
export function frameSink(columns: () => number, write: (frame: string) => void) {
	const stdout = Object.assign(new EventEmitter(), {write});
	return Object.defineProperty(stdout, 'columns', {get: columns}) as unknown as NodeJS.WriteStream;
}
