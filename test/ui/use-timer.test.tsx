import {render} from 'ink-testing-library';
import {act, useLayoutEffect} from 'react';
import {expect, onTestFinished, test, vi} from 'vitest';
import {useTimer} from '../../source/ui/components/use-timer.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

test('a timer that is called off never rings, even just after that frame', () => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const onTime = vi.fn();
	function Timer({due}) {
		useTimer(due, onTime);
		// Its time comes before React's ordinary effects have run.
		useLayoutEffect(() => {
			if (due === undefined) vi.advanceTimersByTime(100);
		});
		return null;
	}

	let ink;
	act(() => void (ink = render(<Timer due={performance.now() + 50} />)));
	act(() => ink.rerender(<Timer />));
	expect(onTime).not.toHaveBeenCalled();
});
