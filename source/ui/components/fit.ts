import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';

/** Cuts or pads text to exactly this many columns. A maze's name may hold wide characters. */
export function fit(text: string, width: number): string {
	let kept = stringWidth(text) > width ? cliTruncate(text, Math.max(1, width)) : text;
	// A cut that falls within a wide character keeps all of it.
	if (stringWidth(kept) > width) kept = cliTruncate(text, Math.max(1, width - 1));
	return kept + ' '.repeat(Math.max(0, width - stringWidth(kept)));
}

/** Two texts at the two ends of a line. The first gives way. */
export const spread = (left: string, right: string, width: number): string =>
	`${fit(left, width - right.length - 1)} ${right}`;
