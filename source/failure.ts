/** Spells out control and direction characters, so that users' text can't drive a terminal. */
export const printable = (text: string): string =>
	text.replaceAll(
		/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
		character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
	);

/** Something for the user to mend. It is reported as one line, with no stack trace. */
export class Failure extends Error {
	constructor(
		message: string,
		/** The exit status: 2 for a bad argument, 1 for anything else. */
		readonly status: 1 | 2 = 1,
	) {
		super(printable(message));
	}
}
