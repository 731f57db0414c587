import {isDeepStrictEqual} from 'node:util';
import {useState} from 'react';
import type {View} from '../../engine/view.js';
import {useTimer} from '../hooks/use-timer.js';
import {posesOf, type TickProgress} from './motion.js';

/** A tick that is being shown. Its lengths are in milliseconds, as they pass on the screen. */
export type Motion = {
	readonly from: View;
	/** When it began, on the clock of `performance.now`. */
	readonly at: number;
	readonly moveTime: number;
	readonly period: number;
};

/** No screen shows frames that come closer together than this. */
const leastGap = 13;

function progressAt({from, moveTime, period}: Motion, elapsed: number): TickProgress {
	const moved = Math.min(1, elapsed / moveTime + 1e-9);
	return {
		from,
		moved,
		held: moved < 1 ? 0 : Math.max(0, elapsed - moveTime) / (period - moveTime || 1),
	};
}

/** Animates a tick. It renders again only when a pixel moves, and not at all without a `motion`. */
export function useTickProgress(
	view: View,
	pitch: number,
	motion: Motion | undefined,
): TickProgress | undefined {
	const [shown, setShown] = useState({at: 0, elapsed: 0});
	const elapsed = shown.at === motion?.at ? shown.elapsed : 0;

	/** Frames fall on a grid that holds each of the player's pixels, so that his pace is exact. */
	function nextChange(tick: Motion): number | undefined {
		const pixelTime = tick.moveTime / pitch;
		const gap =
			pixelTime < leastGap
				? pixelTime * Math.ceil(leastGap / pixelTime)
				: pixelTime / Math.floor(pixelTime / leastGap);
		const poses = posesOf(view, pitch, progressAt(tick, elapsed));
		for (let slot = Math.floor(elapsed / gap + 1e-6) + 1; slot * gap < tick.period - 1; slot++) {
			if (!isDeepStrictEqual(poses, posesOf(view, pitch, progressAt(tick, slot * gap))))
				return slot * gap;
		}

		return undefined;
	}

	const next = motion && nextChange(motion);
	useTimer(next && motion.at + next, now =>
		setShown({
			at: motion!.at,
			elapsed: Math.max(next!, Math.min(now - motion!.at, motion!.period - 1)),
		}),
	);
	return motion && progressAt(motion, elapsed);
}
