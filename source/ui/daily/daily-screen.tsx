import {Box, Text} from 'ink';
import {useMemo, useState} from 'react';
import {plural} from '../../engine/text.js';
import {dailyModes, dailySetup, dailyTitle, firstDay} from '../../games/daily.js';
import {modes} from '../../games/index.js';
import {type DailyGame, DailyResults} from '../../results/daily.js';
import {addDays, dateOf, minutesToMidnight} from '../../results/dates.js';
import {palette} from '../colours.js';
import {ChoiceList, listKeys} from '../components/choice-list.js';
import {spread} from '../components/fit.js';
import {backKey, type Binding, enterKey, sideKeys} from '../components/keys.js';
import {Page, usePageRoom} from '../components/page.js';
import {Frame} from '../components/panel.js';
import {useTimer} from '../components/use-timer.js';
import {describeResult} from '../history/describe.js';
import {useGameOpener, useNavigation} from '../navigation.js';
import {useLibrary, useServices} from '../services.js';
import {
	Calendar,
	calendarKeys,
	calendarLegend,
	calendarRows,
	calendarWidth,
	dayName,
	lookOf,
	monthKeys,
	monthName,
} from './calendar.js';
import {askedToCopy, ShareText, useCopyKey} from './share.js';

const minute = 60_000;
const [narrowestList, widestList] = [33, 38];
/** The frames of the list and of the calendar, the list's padding, and the page's margins. */
const frameColumns = 10;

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
	const minutes = minutesToMidnight(now);
	return `New games in ${Math.floor(minutes / 60)} h ${minutes % 60} min.`;
}

function statusOf(game: DailyGame | undefined): string {
	if (!game) return 'not played';
	return game.result ? describeResult(game.result) : 'begun';
}

function aboutDay(results: DailyResults, day: string, today: string): string {
	if (results.counts(day)) return 'This day counts towards a streak.';
	if (day === today) return 'Finish any one to count the day.';
	return results.on(day).some(({isInTime}) => isInTime)
		? 'Finish what you began, and it counts.'
		: 'This day is too late for a streak.';
}

/** The games of a day, the same for everyone, and a calendar that leads to earlier days. */
export function DailyScreen() {
	const {now} = useServices();
	const {go} = useNavigation();
	const {play, resume} = useGameOpener();
	const room = usePageRoom();
	const time = useNow();
	const today = dateOf(time);
	/** While there is none, the screen follows the clock. */
	const [earlierDay, setEarlierDay] = useState<string>();
	const [highlighted, setHighlighted] = useState<string>(dailyModes[0]);
	const [isOnCalendar, setIsOnCalendar] = useState(false);
	const [copiedId, setCopiedId] = useState<number>();
	const day = earlierDay ?? today;

	const {finished, unfinished, isRead} = useLibrary();
	const known = useMemo(
		() => new DailyResults([...finished, ...unfinished]),
		[finished, unfinished],
	);
	const results = isRead ? known : undefined;
	const result = isOnCalendar ? undefined : results?.of(highlighted, day)?.result;

	const leave = () => go({name: 'start', choice: 'daily'});
	const switchFocus = () => setIsOnCalendar(!isOnCalendar);
	function moveTo(next: string) {
		if (next >= firstDay) setEarlierDay(next < today ? next : undefined);
	}

	function choose(choice: string) {
		if (choice === 'back') return leave();
		if (choice === 'calendar') {
			// A day is chosen for its games.
			setHighlighted(dailyModes[0]);
			return switchFocus();
		}

		// Timers stand still while a laptop sleeps, so the screen may be a day behind.
		const chosenDay = earlierDay ?? dateOf(now());
		const latest = known.of(choice, chosenDay)?.latest;
		if (latest && !latest.isFinished) resume(latest.id);
		else play(dailySetup(choice, chosenDay));
	}

	const copyKey = useCopyKey(result, () => setCopiedId(result!.id));
	const keys: Binding[] = isOnCalendar
		? [...calendarKeys(day, moveTo), enterKey('choose', switchFocus), backKey(switchFocus)]
		: [
				enterKey(highlighted in modes ? (result ? 'practise' : 'play') : 'do it'),
				copyKey,
				sideKeys('day', by => moveTo(addDays(day, by))),
				backKey(leave),
				listKeys,
			];

	function noteOf(): string[] {
		if (result && result.id === copiedId) return askedToCopy;
		const about = results ? aboutDay(results, day, today) : 'Reading…';
		if (isOnCalendar)
			return [`${day}: ${lookOf(results, day).words}.`, isTall ? about : calendarLegend];
		return [result ? 'Done. Another try is practice.' : about, timeToNext(time)];
	}

	const hasBoth =
		room.fullWidth >= narrowestList + calendarWidth + frameColumns && room.height > 11;
	const isTall = room.height >= calendarRows(true) + 2;
	const width = hasBoth
		? Math.min(widestList, room.fullWidth - calendarWidth - frameColumns)
		: widestList;
	const streak = results
		? `Streak: ${plural(results.streak(today), 'day')}. Longest: ${results.longestStreak}.`
		: ' ';
	const list = (
		<Box flexDirection="column" height={hasBoth ? undefined : 8} rowGap={hasBoth && isTall ? 1 : 0}>
			<Box paddingLeft={2}>
				<Text bold color={palette.orange.name}>
					{streak}
				</Text>
			</Box>
			<Box>
				<ChoiceList
					choices={[
						...dailyModes.map(mode => ({
							value: mode,
							label: spread(
								dailyTitle(mode),
								results ? statusOf(results.of(mode, day)) : '…',
								width - 3,
							),
						})),
						{value: 'calendar', label: 'Calendar'},
						{value: 'back', label: 'Back'},
					]}
					key={String(isOnCalendar)}
					initial={highlighted}
					width={width}
					isFocused={!isOnCalendar}
					onHighlight={setHighlighted}
					onSelect={choose}
				/>
			</Box>
			{result && <ShareText result={result} width={width} />}
		</Box>
	);
	const calendar = <Calendar results={results} day={day} today={today} isTall={isTall} />;
	const height = calendarRows(isTall) + (isTall ? 2 : 5);
	return (
		<Page
			title={isOnCalendar && !hasBoth ? monthName(day) : `‹ Daily ${day} ${earlierDay ? '›' : ' '}`}
			spokenTitle={`${isOnCalendar ? 'Calendar' : 'Daily'}, ${dayName(day)}`}
			keys={[
				...keys,
				{keys: ['tab'], run: switchFocus},
				{...monthKeys(day, moveTo), ...(!isOnCalendar && {label: undefined})},
			]}
			note={noteOf()}
		>
			{hasBoth ? (
				<Box>
					<Frame
						title={earlierDay ? dayName(day) : 'Today'}
						width={width + 4}
						height={height}
						isFocused={!isOnCalendar}
					>
						<Box paddingX={1} paddingTop={isTall ? 1 : 0}>
							{list}
						</Box>
					</Frame>
					<Frame
						title={monthName(day)}
						width={calendarWidth + 2}
						height={height}
						isFocused={isOnCalendar}
					>
						{calendar}
					</Frame>
				</Box>
			) : isOnCalendar ? (
				calendar
			) : (
				list
			)}
		</Page>
	);
}
