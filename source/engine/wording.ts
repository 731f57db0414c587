import {redo, type Session, undo} from './session.js';

export const lines = (texts: readonly string[]): string => texts.map(text => `${text}\n`).join('');

const ways = {undo: {go: undo, done: 'Undone.'}, redo: {go: redo, done: 'Redone.'}};

/** Undoes or redoes, and says what came of it, in the same words for both front ends. */
export function travel(from: Session, way: keyof typeof ways): {session: Session; note: string} {
	const session = ways[way].go(from);
	return {session, note: session === from ? `Nothing to ${way}.` : ways[way].done};
}
