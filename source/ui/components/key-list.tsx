import {Text} from 'ink';
import {palette} from '../palette.js';
import {type KeyHint, speakHint} from './footer.js';

export function KeyList({hints}: {readonly hints: readonly KeyHint[]}) {
	return hints.map(([key, does]) => (
		<Text key={key} wrap="truncate" aria-label={speakHint([key, does])}>
			<Text bold>{key.padEnd(6)}</Text>
			<Text color={palette.gray.name}>{does}</Text>
		</Text>
	));
}
