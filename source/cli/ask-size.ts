import {formatSize, type Size} from '../engine/geometry.js';
import type {Rules} from '../engine/rules.js';
import type {Printer} from '../plain/printer.js';
import {allowedSizes, parseSize} from './values.js';

/** The menu game's handout has the user give the size. With no answer, it is the usual one. */
export async function askSize(
	rules: Rules,
	input: AsyncIterator<string[]>,
	printer: Printer,
): Promise<{size: Size; typedAhead: string[]}> {
	const {usual} = rules.boards;
	let lines: string[] = [];
	for (;;) {
		printer.print(`Grid size, as WxH (Enter for ${formatSize(usual)}): `);
		await printer.flush();
		while (lines.length === 0) lines = ((await input.next()).value as string[] | undefined) ?? [''];

		const answer = lines.shift()!;
		const size = answer.trim() === '' ? usual : parseSize(answer, rules);
		printer.print(size ? '\n' : `Invalid size: use ${allowedSizes(rules)}.\n`);
		if (size) return {size, typedAhead: lines};
	}
}
