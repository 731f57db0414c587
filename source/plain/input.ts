import {Failure} from '../failure.js';
import {causeOf} from '../files.js';

export const longestLine = 1000;

/**
 * Splits text into lines, a batch for each chunk. An endless line takes no memory, as it would in
 * `readline`: a line over the limit is cut to one character more than that.
 */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string[]> {
	const cut = (line: string) => line.slice(0, longestLine + 1);
	let unfinished = '';
	for await (const chunk of chunks) {
		// CRLF makes an extra blank line, which means nothing.
		const lines = (unfinished + chunk).split(/[\n\r]/).map(cut);
		unfinished = lines.pop()!;
		yield lines;
	}

	if (unfinished !== '') yield [unfinished];
}

/** Windows PowerShell writes files so: a mark that is no UTF-8, or a zero beside every letter. */
const utf16 = /^(?:\uFFFD{2}|(?:[ -~\r\n]\0){2}|(?:\0[ -~\r\n]){2})/;

async function* textOf(stream: NodeJS.ReadStream): AsyncGenerator<string> {
	let isFirst = true;
	try {
		for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
			if (isFirst && utf16.test(chunk) && chunk.includes('\0'))
				throw new Error('it is UTF-16, and must be saved as UTF-8');
			isFirst = false;
			yield chunk;
		}
	} catch (error) {
		throw new Failure(`Can't read the input: ${causeOf(error)}.`);
	}
}

export const standardInput = (): AsyncGenerator<string[]> => linesOf(textOf(process.stdin));
