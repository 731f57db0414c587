import {useEffect, useEffectEvent} from 'react';

/** Ticks every `period` milliseconds. With no period there is no timer, and so no CPU used. */
export function useClock(period: number | undefined, onTick: () => void): void {
	const tick = useEffectEvent(onTick);

	useEffect(() => {
		if (period === undefined) return undefined;

		// Aiming at deadlines, not waiting whole periods, keeps lateness from adding up.
		let due = performance.now() + period;
		let timer = setTimeout(function onTime() {
			const now = performance.now();
			// After a stall the beat starts afresh, or the game would race to catch up.
			due = (now - due > period / 2 ? now : due) + period;
			timer = setTimeout(onTime, due - now);
			tick();
		}, period);
		return () => clearTimeout(timer);
	}, [period]);
}
