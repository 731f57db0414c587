export const lines = (texts: readonly string[]): string => texts.map(text => `${text}\n`).join('');

export const plural = (count: number, noun: string): string =>
	`${count} ${noun}${count === 1 ? '' : 's'}`;

export const orList = (words: ReadonlyArray<string | number>): string =>
	words.join(', ').replace(/, (?!.*, )/, ' or ');

export const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1);
