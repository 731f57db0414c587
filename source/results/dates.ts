const minute = 60_000;
const dayLength = 24 * 60 * minute;

/**
 * A time on the player's own clock, as in `2030-01-31T18:00:00.000-08:00`. It begins with his date,
 * and keeps that date wherever it is read later.
 */
export function localTime(date = new Date()): string {
	const behind = date.getTimezoneOffset() * minute;
	const clock = new Date(date.getTime() - behind).toISOString().slice(0, -1);
	return clock + (behind > 0 ? '-' : '+') + new Date(Math.abs(behind)).toISOString().slice(11, 16);
}

/** The date with which a time is written. A day is always such a text, so days compare as texts. */
export const dateOf = (time: string): string => time.slice(0, 10);

export const daysBetween = (from: string, to: string): number =>
	(Date.parse(to) - Date.parse(from)) / dayLength;

export const addDays = (day: string, days: number): string =>
	dateOf(new Date(Date.parse(day) + days * dayLength).toISOString());

/** The same day of another month, or else that month's last. */
export function addMonths(day: string, months: number): string {
	const [year, month, date] = day.split('-').map(Number) as [number, number, number];
	const index = month - 1 + months;
	const time = Math.min(Date.UTC(year, index, date), Date.UTC(year, index + 1, 0));
	return dateOf(new Date(time).toISOString());
}

/** From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

/** The month that holds a day, in six weeks from Monday. Days of other months are left empty. */
export function weeksOf(day: string): Array<Array<string | undefined>> {
	const month = day.slice(0, 8);
	const monday = addDays(`${month}01`, -weekdayOf(`${month}01`));
	return Array.from({length: 6}, (_, week) =>
		Array.from({length: 7}, (_, weekday) => {
			const each = addDays(monday, week * 7 + weekday);
			return each.startsWith(month) ? each : undefined;
		}),
	);
}

/** A day on which the clocks change is longer or shorter, which only the local calendar knows. */
export const minutesToMidnight = (time: string): number =>
	Math.ceil((new Date(time).setHours(24, 0, 0, 0) - Date.parse(time)) / minute);
