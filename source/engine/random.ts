import {uniformInt} from 'pure-rand/distribution/uniformInt';
import {xoroshiro128plusFromState} from 'pure-rand/generator/xoroshiro128plus';

export const largestSeed = 0xff_ff_ff_ff;

/** Gives a uniform whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** MurmurHash3's finaliser. Unmixed, neighbouring seeds would start with like numbers. */
export function mix(value: number): number {
	let bits = Math.imul(value ^ (value >>> 16), 0x85_eb_ca_6b);
	bits = Math.imul(bits ^ (bits >>> 13), 0xc2_b2_ae_35);
	return bits ^ (bits >>> 16);
}

/**
 * The numbers of one stream of a seed. A rule that needs chance opens a stream named by its move
 * number, so states hold no generator. Stored games depend on these exact numbers.
 */
export function seededRandom(seed: number, stream = 0): Random {
	const first = mix(seed + 0x9e_37_79_b9);
	const second = mix(first + stream + 1);
	const third = mix(second + 2);
	const generator = xoroshiro128plusFromState([first, second, third, mix(third + first + 3)]);
	return bound => uniformInt(generator, 0, bound - 1);
}
