// Ink and the screens read the colour level as they load, so this module is imported before either.
import chalk, {type ColorSupportLevel} from 'chalk';

/**
 * 0 is no colour, 1 is 16 colours and 2 is 256. Chalk goes by a list of names, and leaves out many
 * terminals when ssh has dropped COLORTERM. Nearly all have 256, so this lists the two that don't.
 */
function colourLevel(): number {
	const {FORCE_COLOR: forced = '', NO_COLOR: isUnwanted, TERM: name = ''} = process.env;
	if (/^\d+$/.test(forced)) return Math.min(Number(forced), 3);
	if (isUnwanted || forced === 'false') return 0;
	return /^(?:linux|screen)(?!.*256)/.test(name) ? 1 : 2;
}

chalk.level = colourLevel() as ColorSupportLevel;
