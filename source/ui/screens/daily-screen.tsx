import {Text} from 'ink';
import {useMemo, useState} from 'react';
import {plural} from '../../engine/text.js';
import {dailySetup, dayOf} from '../../games/daily.js';
import {modes} from '../../games/index.js';
import {newGame} from '../../games/setup.js';
import {addDays, DailyResults} from '../../results/daily.js';
import {ChoiceList} from '../components/choice-list.js';
import {spread} from '../components/fit.js';
import {Page} from '../components/page.js';
import {useShelf} from '../hooks/use-shelf.js';
import {useStoredGames} from '../hooks/use-stored-games.js';
import {useTimer} from '../hooks/use-timer.js';
import {useNavigation} from '../navigation.js';
import {useServices} from '../services.js';
import {describeResult} from './describe-result.js';

const listWidth = 38;
const minute = 60_000;

/** The time, renewed as each minute begins. */
function useNow(): string {
	const {now} = useServices();
	const read = () => {
		const time = now();
		return {time, due: performance.now() + minute - (Date.parse(time) % minute)};
	};

	const [clock, setClock] = useState(read);
	useTimer(clock.due, () => setClock(read()));
	return clock.time;
}

function timeToNext(now: string): string {
	const minutes = Math.ceil((Date.parse(addDays(now.slice(0, 10), 1)) - Date.parse(now)) / minute);
	return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A day's deal of each mode, the same for everyone. */
export function DailyScreen() {
	const {go, play} = useNavigation();
	const {resume} = useStoredGames();
	const now = useNow();
	const today = now.slice(0, 10);
	const [daysAgo, setDaysAgo] = useState(0);
	const [highlighted, setHighlighted] = useState(Object.keys(modes)[0]!);
	const day = addDays(today, -daysAgo);

	const finished = useShelf('finished', 'once');
	const unfinished = useShelf('unfinished', 'once');
	const results = useMemo(() => finished && new DailyResults(finished), [finished]);
	const begun = (mode: string) =>
		unfinished?.findLast(({setup}) => setup.mode === mode && dayOf(setup) === day);

	function statusOf(mode: string): string {
		if (!results || !unfinished) return '…';
		const result = results.of(mode, day);
		if (result) return `${describeResult(result)}${result.assisted ? ' assisted' : ''}`;
		return begun(mode) ? 'begun' : 'not played';
	}

	const leave = () => go({name: 'start', choice: 'daily'});

	function choose() {
		if (highlighted === 'back') return leave();
		const game = begun(highlighted);
		if (game) resume(game.file);
		else play(newGame(dailySetup(highlighted, day)));
	}

	const streak = results ? `Streak: ${plural(results.streak(today), 'day')}.` : '';
	const practice = results?.of(highlighted, day) && 'Done. Another try is practice.';
	return (
		<Page
			title={`‹ Daily ${day} ${daysAgo > 0 ? '›' : ' '}`}
			spokenTitle={`Daily ${day}`}
			keys={{
				enter: choose,
				left: () => setDaysAgo(daysAgo + 1),
				...(daysAgo > 0 && {right: () => setDaysAgo(daysAgo - 1)}),
				escape: leave,
			}}
			hasList
			hints={[
				['Enter', 'play'],
				daysAgo > 0 ? ['←→', 'day'] : ['←', 'earlier'],
				['Esc', 'back'],
				['↑↓', 'choose'],
			]}
			note={[
				practice ??
					(daysAgo > 0 ? 'An earlier day mends no streak.' : 'Your first finished try counts.'),
				`Next deal in ${timeToNext(now)}, at 0:00 UTC.`,
			]}
		>
			<Text>{streak || ' '}</Text>
			<ChoiceList
				choices={[
					...Object.entries(modes).map(([mode, {title}]) => ({
						value: mode,
						label: spread(title, statusOf(mode), listWidth - 3),
					})),
					{value: 'back', label: 'Back'},
				]}
				highlighted={highlighted}
				width={listWidth}
				onHighlight={setHighlighted}
			/>
		</Page>
	);
}
