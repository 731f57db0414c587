import stringWidth from 'string-width';

/** Cuts or pads text to exactly this many columns. A maze's name may hold wide characters. */
export function fit(text: string, width: number): string {
	let kept = text;
	while (stringWidth(kept) > width) kept = kept.replace(/.…?$/u, '…');
	return kept + ' '.repeat(width - stringWidth(kept));
}
