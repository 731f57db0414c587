import chalk from 'chalk';
import {Box} from 'ink';
import type {DailyResults} from '../../results/daily.js';
import {addDays, addMonths, weekdayOf, weeksOf} from '../../results/dates.js';
import {starsIn} from '../../results/summary.js';
import {type Hue, palette} from '../colours.js';
import type {Binding} from '../components/keys.js';
import {Rows} from '../components/rows.js';
import {drawStars, hueOfStars, inThisFont} from '../stars.js';

const weekdays = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const months =
	'January February March April May June July August September October November December'.split(
		' ',
	);

export const monthName = (day: string): string =>
	`${months[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;

export const dayName = (day: string): string =>
	`${weekdays[weekdayOf(day)]} ${Number(day.slice(8))} ${monthName(day)}`;

/** How a day went: in one character, in three, in words and in colour. */
type Look = {
	readonly sign: string;
	readonly wide: string;
	readonly words: string;
	readonly hue?: Hue;
};

export const calendarLegend = inThisFont('★ par  + finished  × lost  … begun');

/** A day looks like the best of its games. */
export function lookOf(results: DailyResults | undefined, day: string): Look {
	const games = results?.on(day) ?? [];
	const finished = games.flatMap(({result}) => result ?? []);
	const stars = Math.max(0, ...finished.map(game => starsIn(game) ?? 0));
	if (stars > 0) {
		const sign = stars === 3 ? inThisFont('★') : '+';
		return {sign, wide: drawStars(stars), words: `${stars} of 3 stars`, hue: hueOfStars(stars)};
	}

	if (finished.some(({result}) => result !== undefined))
		return {sign: '+', wide: ' + ', words: 'finished', hue: palette.sky};
	if (finished.length > 0) return {sign: '×', wide: ' × ', words: 'lost', hue: palette.red};
	if (games.length > 0) return {sign: '…', wide: ' … ', words: 'begun'};
	return {sign: ' ', wide: '   ', words: 'not played'};
}

const cellWidth = 5;
export const calendarWidth = cellWidth * 7;

/** The names of the weekdays, and six weeks. A tall day has its stars under its date. */
export const calendarRows = (isTall: boolean): number => 1 + 6 * (isTall ? 2 : 1);

type Props = {
	readonly results: DailyResults | undefined;
	/** The chosen day, whose month is shown. */
	readonly day: string;
	readonly today: string;
	readonly isTall: boolean;
};

/** A month of results. The days that count towards a streak are filled in. */
export function Calendar({results, day, today, isTall}: Props) {
	function rowsOf(each: string | undefined): string[] {
		const blank = ' '.repeat(cellWidth);
		if (!each) return [blank, blank];
		const {sign, wide, hue} = lookOf(results, each);
		const plain = each > today ? palette.gray.text : chalk;
		const paint = hue ? (results!.counts(each) ? hue.tile : hue.text) : plain;
		const date = each.slice(8).replace(/^0/, ' ') + (isTall ? ' ' : sign);
		const [before, after] = each === day ? [chalk.bold('['), chalk.bold(']')] : [' ', ' '];
		return [before + paint(date) + after, ` ${(hue?.text ?? plain)(wide)} `];
	}

	const heading = weekdays.map(name => ` ${name.slice(0, 2)}  `).join('');
	const weeks = weeksOf(day).flatMap(week => {
		const cells = week.map(rowsOf);
		return (isTall ? [0, 1] : [0]).map(row => cells.map(cell => cell[row]).join(''));
	});
	return (
		<Box aria-hidden>
			<Rows width={calendarWidth} lines={[palette.gray.text(heading), ...weeks]} />
		</Box>
	);
}

/** The keys that go from one day to another, while the calendar has the focus. */
export const calendarKeys = (day: string, moveTo: (day: string) => void): Binding[] => [
	{keys: ['left', 'h'], label: '←↑↓→', does: 'day', run: () => moveTo(addDays(day, -1))},
	{keys: ['right', 'l'], run: () => moveTo(addDays(day, 1))},
	{keys: ['up', 'k'], run: () => moveTo(addDays(day, -7))},
	{keys: ['down', 'j'], run: () => moveTo(addDays(day, 7))},
];

export const monthKeys = (day: string, moveTo: (day: string) => void): Binding => ({
	keys: ['pageUp', 'pageDown'],
	label: 'PgUp PgDn',
	does: 'month',
	run: key => moveTo(addMonths(day, key === 'pageUp' ? -1 : 1)),
});
