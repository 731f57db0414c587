// The build gives Ink this in place of `string-width`, whose Unicode tables are slow to load and
// to search. They are loaded only for text that needs them, such as the name of a file.
import {isNarrow, withoutStyles} from '../glyphs.js';

export default function stringWidth(text: string): number {
	if (isNarrow(text)) return [...withoutStyles(text)].length;
	return (require('string-width') as typeof import('string-width')).default(text);
}
