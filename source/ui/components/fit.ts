import stringWidth from 'string-width';

/** Cuts or pads text to exactly this many columns. A maze's name may hold wide characters. */
export function fit(text: string, width: number): string {
	let kept = text;
	while (stringWidth(kept) > Math.max(1, width)) kept = kept.replace(/.…?$/u, '…');
	return kept + ' '.repeat(Math.max(0, width - stringWidth(kept)));
}

/** Two texts at the two ends of a line. The first gives way. */
export const spread = (left: string, right: string, width: number): string =>
	`${fit(left, width - right.length - 1)} ${right}`;
