import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {Pacer} from '../../source/terminal/pacer.js';

const answer = '\u001B[0n';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Sends ten seconds of frames to a terminal that shows `rate` bytes a second. */
function animate(rate, answers = true) {
	const pacer = new Pacer(() => {});
	const delays = [];
	let busyUntil = 0;
	let questions = 0;
	pacer.ask();
	if (answers) pacer.hear(answer);
	for (let frame = 0; frame < 500; frame++) {
		if (!pacer.isBehind) {
			const bytes = pacer.pace('x'.repeat(400));
			busyUntil = Math.max(busyUntil, performance.now()) + (bytes.length / rate) * 1000;
			delays.push(busyUntil - performance.now());
			if (bytes.endsWith('[5n')) questions++;
			if (bytes.endsWith('[5n') && answers) setTimeout(() => pacer.hear(answer), delays.at(-1));
		}

		vi.advanceTimersByTime(20);
	}

	return {frames: delays.length, worstDelay: Math.max(...delays), questions};
}

test('a fast terminal gets every frame', () => {
	expect(animate(1_000_000).frames).toBe(500);
});

test('a slow terminal gets fewer frames, and no growing delay', () => {
	const {frames, worstDelay} = animate(5000);
	expect(frames).toBeGreaterThan(100);
	expect(frames).toBeLessThan(150);
	expect(worstDelay).toBeLessThan(1100);
});

test('a terminal that never answers is not asked again, and gets every frame', () => {
	expect(animate(1_000_000, false)).toMatchObject({frames: 500, questions: 0});
});

test('leaving waits for every answer that is on its way', async () => {
	const pacer = new Pacer(() => {});
	const settled = vi.fn();
	pacer.ask();
	pacer.ask();
	void pacer.settle().then(settled);
	pacer.hear(answer);
	await vi.advanceTimersByTimeAsync(100);
	expect(settled).not.toHaveBeenCalled();
	pacer.hear(answer);
	await vi.advanceTimersByTimeAsync(0);
	expect(settled).toHaveBeenCalled();
});
