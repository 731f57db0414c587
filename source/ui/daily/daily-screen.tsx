import {Text} from 'ink';
import {useMemo, useState} from 'react';
import {plural} from '../../engine/text.js';
import {dailySetup, dayOf} from '../../games/daily.js';
import {modes} from '../../games/index.js';
import {addDays, DailyResults} from '../../results/daily.js';
import {ChoiceList, listKeys} from '../components/choice-list.js';
import {spread} from '../components/fit.js';
import {backKey, enterKey, sideKeys} from '../components/keys.js';
import {Page} from '../components/page.js';
import {useTimer} from '../components/use-timer.js';
import {describeResult} from '../history/describe.js';
import {useGameOpener, useNavigation} from '../navigation.js';
import {useLibrary, useServices} from '../services.js';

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
	const {go} = useNavigation();
	const {play, resume} = useGameOpener();
	const now = useNow();
	const today = now.slice(0, 10);
	const [daysAgo, setDaysAgo] = useState(0);
	const [highlighted, setHighlighted] = useState(Object.keys(modes)[0]!);
	const day = addDays(today, -daysAgo);

	const {finished, unfinished, isRead} = useLibrary();
	const results = useMemo(
		() => (isRead ? new DailyResults(finished) : undefined),
		[finished, isRead],
	);
	const begun = (mode: string) =>
		unfinished.findLast(({setup}) => setup.mode === mode && dayOf(setup) === day);

	function statusOf(mode: string): string {
		if (!results) return '…';
		const result = results.of(mode, day);
		if (result) return `${describeResult(result)}${result.assisted ? ' assisted' : ''}`;
		return begun(mode) ? 'begun' : 'not played';
	}

	const leave = () => go({name: 'start', choice: 'daily'});

	function choose(choice: string) {
		if (choice === 'back') return leave();
		const game = begun(choice);
		if (game) resume(game.id);
		else play(dailySetup(choice, day));
	}

	const streak = results ? `Streak: ${plural(results.streak(today), 'day')}.` : '';
	const practice = results?.of(highlighted, day) && 'Done. Another try is practice.';
	return (
		<Page
			title={`‹ Daily ${day} ${daysAgo > 0 ? '›' : ' '}`}
			spokenTitle={`Daily ${day}`}
			keys={[
				enterKey('play'),
				sideKeys('day', by => setDaysAgo(Math.max(0, daysAgo - by))),
				backKey(leave),
				listKeys,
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
				initial={highlighted}
				width={listWidth}
				onHighlight={setHighlighted}
				onSelect={choose}
			/>
		</Page>
	);
}
