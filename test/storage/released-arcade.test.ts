import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {newGame} from '../../source/games/setup.js';
import {readRecord} from '../../source/storage/record.js';

/** A line for each round, with a digest of where everyone stood on each of its ticks, and when. */
function roundsOf({setup, commands}) {
	const {rules, state: start} = newGame(setup);
	const rounds = [];
	let [state, digest, ghostsEaten] = [start, createHash('sha256'), 0];
	for (const command of commands) {
		const before = state;
		({state} = rules.step(state, command));
		const {level, lives, score, tick, elapsed, phase, cookies, player, ghosts} = state;
		// The digests hold the moods as those releases drew them, with a quicker flash.
		const isFlashing = state.power <= 14 && (state.power - 1) % 4 < 2;
		const moods = ghosts.map(({isEaten, status}) =>
			isEaten ? 'eaten' : status.edible ? (isFlashing ? 'flashing' : 'edible') : 'hunting',
		);
		const cells = [player, ...ghosts].map(({cell}) => cell);
		digest.update(`${[score, elapsed, cookies.count, player.facing, cells, moods]};`);
		ghostsEaten += Math.max(0, state.ghostsEaten - before.ghostsEaten);
		if (phase === 'running' || phase === 'ready') continue;
		const figures = `${lives} lives, ${score} points, ${ghostsEaten} ghosts eaten`;
		rounds.push(
			`tick ${tick}, level ${level}, ${phase}: ${figures}, ${digest.digest('hex').slice(0, 12)}\n`,
		);
		digest = createHash('sha256');
	}

	return rounds.join('');
}

// Releases wrote these. If one fails, stored games have changed: mend the rules, not the file.
test.each(['arcade-levels', 'arcade-maze-levels', 'arcade-edition-2'])(
	'%s plays the same on every tick',
	name => {
		const rounds = roundsOf(readRecord(`test/fixtures/records/${name}.json`));
		expect(rounds).toBe(readFileSync(`test/fixtures/records/${name}.rounds.txt`, 'utf8'));
	},
);
