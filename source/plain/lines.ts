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
