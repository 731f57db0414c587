import {type FruitName, fruitNames} from '../../games/arcade/fruit.js';
import type {Sprite} from './canvas.js';
import {Colour} from '../colours.js';

// Side by side, in the order of `fruitNames`. `#` is the fruit, `g` is green, and `w` is a shine.
// prettier-ignore
const sheets: Record<number, string[]> = {
	3: [
		'.g. .g. .gg .g. .g. .g. ..# .g.',
		'g.g ### ### ### #w# #w# ..# .#.',
		'#.# .#. ### #.# ### .#. ##. ###',
	],
	5: [
		'...gg .ggg. ..gg. ..g.. ..g.. ..gg. ....g ..g..',
		'..gg. ##### .###. ##.## .#w#. ##### ....# ..#..',
		'.g.g. #w#w# #w### #w### #w#w# #w#w# ...## .###.',
		'##.## .###. ##### ##### ##w## .###. ####. #w###',
		'##.## ..#.. .###. .#.#. .###. ..#.. .##.. .###.',
	],
	7: [
		'.....gg ..ggg.. ...gg.. ...gg.. ...g... ...gg.. ......g ...g...',
		'...ggg. .##g##. ..#g#.. .##g##. ..###.. .##g##. .....## ..###..',
		'..g..g. #w###w# .#####. ####### .#w#w#. #w###w# .....## ..###..',
		'.##..g. ###w### #w##### #w##### #w#w#w# ###w### ....### .#w###.',
		'#w##.## .w###w. ####### #w##### ##w#w## .w###w. ..####. #w#####',
		'####### ..#w#.. .#####. ####### .#w#w#. ..#w#.. #####.. #######',
		'.##.### ...#... ..###.. .##.##. ..###.. ...#... .###... .#####.',
	],
};

const fruitColours: Record<FruitName, Colour> = {
	Cherry: Colour.red,
	Strawberry: Colour.red,
	Orange: Colour.orange,
	Apple: Colour.red,
	Melon: Colour.green,
	Grapes: Colour.purple,
	Banana: Colour.yellow,
	Pear: Colour.moss,
};

/** The largest drawing of a fruit that is at most `size` pixels across. */
export function fruitSprite(size: number, fruit: string): Sprite {
	const name = fruit as FruitName;
	const art = sheets[Math.min(size - 1 + (size % 2), 7)]!.map(
		row => row.split(' ')[fruitNames.indexOf(name)]!,
	);
	return {art, colours: {'#': fruitColours[name], g: Colour.green, w: Colour.white}};
}
