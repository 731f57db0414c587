import {Box, Text} from 'ink';
import {useMemo} from 'react';
import {averageOf, type ModeStatistics, type Score, trendOf} from '../../results/statistics.js';
import {type Hue, palette} from '../colours.js';
import {speakLabel} from '../components/choice-list.js';
import {Frame} from '../components/panel.js';
import {drawStars, hueOfStars} from '../stars.js';
import {type Bar, BarChart, type Column, ColumnChart} from './charts.js';

function averageBar(label: string, scores: readonly Score[], hue: Hue): Bar {
	const helped = scores.map(score => (score.assisted ? score : {...score, value: 0}));
	const [value, assisted] = [Math.round(averageOf(scores)), Math.round(averageOf(helped))];
	return {label, value, assisted, hue};
}

function whyNoCharts({won}: ModeStatistics): string {
	if (won === undefined) return 'Finish a game to see your points.';
	return won === 0 ? 'Win a game to see your stars.' : 'Wins with no par are not charted.';
}

function barsOf({scores, won}: ModeStatistics): Bar[] {
	if (won === undefined) {
		const best = scores.reduce((most, score) => (score.value > most.value ? score : most));
		return [
			averageBar('Best', [best], palette.green),
			averageBar('Average', scores, palette.purple),
			averageBar('Latest', scores.slice(-1), palette.sky),
		];
	}

	return [3, 2, 1].map(stars => {
		const wins = scores.filter(score => score.stars === stars);
		const assisted = wins.filter(score => score.assisted).length;
		return {label: drawStars(stars), value: wins.length, assisted, hue: hueOfStars(stars)};
	});
}

const speakBar = ({label, value, assisted}: Bar) =>
	`${speakLabel(label)}: ${value}${assisted > 0 ? `, ${assisted} assisted` : ''}.`;

/** More than the widest chart can show. */
const mostColumns = 50;

const columnsOf = ({scores}: ModeStatistics): Column[] =>
	scores.slice(-mostColumns).map(({value, stars, assisted}) => ({
		value,
		hue: assisted ? palette.gray : stars ? hueOfStars(stars) : palette.sky,
	}));

function wordTrend({scores, won}: ModeStatistics): string {
	const trend = trendOf(scores);
	if (!trend) return 'A trend needs one more game.';
	const round = (value: number) => Number(value.toFixed(won === undefined ? 0 : 1));
	const [latest, before] = [round(trend.latest), round(trend.before)];
	return trend.count === 1
		? `Latest ${latest}, before that ${before}.`
		: `Average of last ${trend.count}: ${latest} (was ${before}).`;
}

type Props = {
	readonly statistics: ModeStatistics;
	readonly width: number;
	readonly height: number;
	readonly isFramed: boolean;
};

/** One mode's stars, or its points, and how its latest games went. */
export function ModeCharts({statistics, width, height, isFramed}: Props) {
	const {scores, won} = statistics;
	const isForPoints = won === undefined;
	const [bars, columns] = useMemo(
		() => (scores.length > 0 ? [barsOf(statistics), columnsOf(statistics)] : []),
		[statistics, scores],
	);
	if (!bars || !columns) {
		return (
			<Box width={width} height={height} alignItems="center" justifyContent="center">
				<Text color={palette.gray.name}>{whyNoCharts(statistics)}</Text>
			</Box>
		);
	}

	const measure = isForPoints ? 'Points' : 'Moves over par';
	const barWords = bars.map(speakBar).join(' ');
	const trendWords = `${measure}: ${wordTrend(statistics)}`;
	if (!isFramed) {
		return (
			<Box flexDirection="column" width={width} height={height} paddingLeft={2}>
				<BarChart bars={bars} width={width - 3} gap={0} words={barWords} />
				<Text color={palette.gray.name} aria-hidden>{`${measure}, game by game`}</Text>
				<ColumnChart columns={columns} width={width - 3} height={height - 4} words={trendWords} />
			</Box>
		);
	}

	const left = Math.floor(width * 0.4);
	return (
		<Box flexDirection="column" flexWrap="wrap" width={width} height={height}>
			<Frame title={isForPoints ? 'Points' : 'Stars'} width={left} height={height}>
				<Box flexGrow={1} paddingX={1} alignItems="center">
					<BarChart bars={bars} width={left - 4} gap={height > 8 ? 1 : 0} words={barWords} />
				</Box>
			</Frame>
			<Frame title={`${measure}, game by game`} width={width - left} height={height}>
				<Box paddingX={1}>
					<ColumnChart
						columns={columns}
						width={width - left - 4}
						height={height - 3}
						words={trendWords}
					/>
				</Box>
				<Box paddingX={1} aria-hidden>
					<Text wrap="truncate">{wordTrend(statistics)}</Text>
				</Box>
			</Frame>
		</Box>
	);
}
