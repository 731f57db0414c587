import {isDeepStrictEqual} from 'node:util';
import {useState} from 'react';
import type {View} from '../../engine/view.js';
import {useTimer} from '../components/use-timer.js';
import {type Motion, posesOf, progressAt, type TickProgress} from './motion.js';

/** No screen shows frames that come closer together than this. */
const leastGap = 13;

/** When the picture next changes. Frames fall evenly on the player's pixels, to keep his pace even. */
function nextChange(view: View, pitch: number, motion: Motion, after: number): number | undefined {
	const pixelTime = motion.moveTime / pitch;
	const gap =
		pixelTime < leastGap
			? pixelTime * Math.ceil(leastGap / pixelTime)
			: pixelTime / Math.floor(pixelTime / leastGap);
	const posesAt = (time: number) => posesOf(view, pitch, progressAt(motion, time));
	const poses = posesAt(after);
	// He is drawn at the nearest pixel, so he comes to each one half a pixel early.
	const origin = motion.at + pixelTime / 2;
	const end = motion.at + motion.period - 1;
	for (
		let slot = Math.floor((after - origin) / gap + 1e-6) + 1;
		origin + slot * gap < end;
		slot++
	) {
		const time = origin + slot * gap;
		if (!isDeepStrictEqual(poses, posesAt(time))) return time;
	}

	return undefined;
}

/** Animates a tick. It renders again only when a pixel moves, and not at all without a `motion`. */
export function useTickProgress(
	view: View,
	pitch: number,
	motion: Motion | undefined,
): TickProgress | undefined {
	const [lastFrame, setLastFrame] = useState(0);
	const time = Math.max(lastFrame, motion?.at ?? 0, motion?.glide?.at ?? 0);
	useTimer(motion && nextChange(view, pitch, motion, time), setLastFrame);
	return motion && progressAt(motion, time);
}
