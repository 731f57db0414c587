/** The seed of a day's game is its UTC date as a number, such as 20300131. */
export const dailySeed = (isoTime: string): number =>
	Number(isoTime.slice(0, 10).replaceAll('-', ''));
