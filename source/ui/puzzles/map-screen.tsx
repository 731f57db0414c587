import {Box, Text} from 'ink';
import {useMemo, useState} from 'react';
import {plural} from '../../engine/text.js';
import {
	chapters,
	type Grade,
	grades,
	type Level,
	levelOf,
	levels,
	levelSetup,
} from '../../games/puzzle/index.js';
import {newGame, usualSetup} from '../../games/setup.js';
import {type LevelResult, levelResults} from '../../results/levels.js';
import {Thumbnail} from '../board-pane.js';
import {marksOf} from '../board/marks.js';
import {palette} from '../colours.js';
import {backKey, enterKey, neighbourOf} from '../components/keys.js';
import {Page, usePageRoom} from '../components/page.js';
import {useGameOpener, useNavigation} from '../navigation.js';
import {useLibrary, useServices, useSettings} from '../services.js';
import {drawStars} from '../stars.js';
import {useWindow} from '../window.js';

/** A place on the map: a level, or a new puzzle of some grade. */
type Place = Level | Grade;

const rows: ReadonlyArray<{title: string; lesson: string; levels: readonly Place[]}> = [
	...chapters,
	{title: 'Without end', lesson: 'Each is proved to have a win.', levels: grades},
];
const places = rows.flatMap(row => row.levels);
const rowOf = (place: Place) => rows.find(row => row.levels.includes(place))!;

const mapWidth = 40;
/** The smallest picture that holds any level, and the largest that is worth drawing. */
const pictureColumns = {least: 21, most: 60};

function placeBeside(place: Place, key: string): Place {
	const by = key === 'left' || key === 'up' ? -1 : 1;
	if (key === 'left' || key === 'right') return neighbourOf(places, place, by);
	const row = rowOf(place);
	const next = neighbourOf(rows, row, by).levels;
	return next[row.levels.indexOf(place)] ?? next.at(-1)!;
}

/** A level shows its number until it is solved, and then its stars: grey, if it was assisted. */
function drawPlace(place: Place, result: LevelResult | undefined, isLit: boolean): string {
	const name = typeof place === 'string' ? `${place} ` : `${place.number} `.padStart(3);
	const text = `${isLit ? '›' : ' '}${result ? drawStars(result.stars) : name}`;
	if (isLit) return palette.yellow.tile(text);
	return result ? palette[result.assisted ? 'gray' : 'yellow'].text(text) : text;
}

/** A solved level shows no number, so its chapter does. */
function rangeOf(row: readonly Place[]): string {
	const [first, last] = [row[0]!, row.at(-1)!];
	return typeof first === 'string' || typeof last === 'string'
		? ''
		: `, ${first.number} to ${last.number}`;
}

function describePlace(place: Place, result: LevelResult | undefined): string {
	if (typeof place === 'string') return `A new ${place} puzzle`;
	const best = result ? `, yours ${result.moves}${result.assisted ? ' (help)' : ''}` : '';
	return `${place.number} ${place.puzzle.name}: par ${place.par}${best}`;
}

function Picture({
	level,
	columns,
	rows,
}: {
	readonly level: number;
	readonly columns: number;
	readonly rows: number;
}) {
	const {theme} = useSettings().choices['puzzle']!;
	const session = newGame(levelSetup(level));
	const view = session.rules.view(session.state);
	const marks = marksOf(session, view).filter(({kind}) => kind === 'exit' || kind === 'landing');
	return <Thumbnail view={view} marks={marks} theme={theme} columns={columns} rows={rows} />;
}

/** Every level, by chapter, with its stars. Nothing is locked. */
export function MapScreen({level}: {readonly level?: number}) {
	const {randomSeed} = useServices();
	const {go} = useNavigation();
	const {play, resume} = useGameOpener();
	const {finished, unfinished} = useLibrary();
	const {columns, isCompact} = useWindow();
	const {height} = usePageRoom();
	const results = useMemo(() => levelResults(finished), [finished]);
	const resultOf = (each: Place) =>
		typeof each === 'string' ? undefined : results.get(each.number);

	const [chosen, setChosen] = useState<Place | undefined>(level ? levels[level - 1] : undefined);
	const place = chosen ?? places.find(each => !resultOf(each))!;
	const row = rowOf(place);

	function start() {
		if (typeof place === 'string')
			return play({...usualSetup('puzzle', randomSeed()), grade: place});
		const begun = unfinished.findLast(({setup}) => levelOf(setup) === place.number);
		if (begun) resume(begun.id);
		else play(levelSetup(place.number));
	}

	const hasTitles = height >= rows.length * 2;
	const width = Math.min(columns - mapWidth - (isCompact ? 2 : 8), pictureColumns.most);
	const hasPicture = width >= pictureColumns.least && height >= 10;
	const stars = [...results.values()].reduce((sum, result) => sum + result.stars, 0);
	const tally = `${results.size} of ${levels.length} solved, ${plural(stars, 'star')}`;
	const result = resultOf(place);
	const spoken = `${row.title}. ${result ? plural(result.stars, 'star') : 'Not solved'}.`;
	return (
		<Page
			title={hasTitles ? `Puzzles · ${tally}` : `Puzzles · ${row.title}`}
			keys={[
				{
					keys: ['left', 'right', 'up', 'down'],
					label: '←↑↓→',
					does: 'choose',
					run: key => setChosen(placeBeside(place, key)),
				},
				enterKey('play', start),
				backKey(() => go({name: 'start', choice: 'puzzle'})),
			]}
			note={[describePlace(place, result), typeof place === 'string' ? row.lesson : place.tip]}
		>
			<Box columnGap={2} alignItems="center" aria-label={spoken}>
				<Box flexDirection="column" width={mapWidth} rowGap={height >= rows.length * 3 - 1 ? 1 : 0}>
					{rows.map(each => (
						<Box key={each.title} flexDirection="column">
							{hasTitles && (
								<Text
									bold={each === row}
									color={each === row ? undefined : palette.sky.name}
								>{` ${each.title}${each.levels.some(resultOf) ? rangeOf(each.levels) : ''}`}</Text>
							)}
							<Text>
								{each.levels.map(one => drawPlace(one, resultOf(one), one === place)).join('')}
							</Text>
						</Box>
					))}
				</Box>
				{hasPicture && (
					<Box width={width} height={height} alignItems="center" justifyContent="center">
						{typeof place === 'string' ? (
							<Text color={palette.gray.name}>A new board each time</Text>
						) : (
							<Picture level={place.number} columns={width} rows={height} />
						)}
					</Box>
				)}
			</Box>
		</Page>
	);
}
