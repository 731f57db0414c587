import {useEffectEvent, useLayoutEffect} from 'react';

/** A timer that is later than this has met a stall. Catching up would make the game race. */
const mostLateness = 50;

/**
 * Calls back at a time on the clock of `performance.now`, and says what time to count on from.
 * Counting from when it was due keeps lateness from adding up. With no time, no CPU is used.
 */
export function useTimer(due: number | undefined, onTime: (at: number) => void): void {
	const onDue = useEffectEvent(onTime);

	// An ordinary effect is cleaned up a moment late, and the old timer could call the new callback.
	useLayoutEffect(() => {
		if (due === undefined) return undefined;
		const timer = setTimeout(
			() => {
				const now = performance.now();
				onDue(now - due > mostLateness ? now : due);
			},
			Math.max(0, due - performance.now()),
		);
		return () => clearTimeout(timer);
	}, [due]);
}
