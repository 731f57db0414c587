import {Box, Text} from 'ink';
import {useEffect, useState, useSyncExternalStore} from 'react';
import {palette} from './colours.js';
import {useServices} from './services.js';
import {useWindow} from './window.js';
import {Overlay} from './components/overlay.js';

const readingTime = 8000;

/** Covers the key hints for a while, so it hides no news. It is printed whole on leaving. */
export function WarningLine() {
	const {warnings} = useServices();
	const {columns, rows} = useWindow();
	const latest = useSyncExternalStore(warnings.subscribe, () => warnings.latest);
	const [read, setRead] = useState<typeof latest>();

	useEffect(() => {
		const timer = latest && setTimeout(() => setRead(latest), readingTime);
		return () => clearTimeout(timer);
	}, [latest]);

	if (latest === read) return null;
	return (
		<Overlay x={1} y={rows - 1}>
			<Box width={columns - 2} justifyContent="center" backgroundColor={palette.orange.name}>
				<Text color="black" wrap="truncate-middle">
					{latest?.text}
				</Text>
			</Box>
		</Overlay>
	);
}
