import {modeOptions} from '../games/setup.js';

const modeLines = modeOptions.map(({name, usual, help}) => {
	const flag = `--${name} ${typeof usual === 'number' ? 'N' : name.toUpperCase()}`;
	return `      ${flag.padEnd(15)}${help}`;
});

export const help = `Pac-Man four ways, in your terminal.

Usage
  pac-cookie [options]        Play: the start screen, or the game you describe
  pac-cookie resume           Continue the latest unfinished game
  pac-cookie replay FILE      Watch a recorded game
  pac-cookie solve [options]  Print commands that win that game, one a line
  pac-cookie scores           List your personal bests

Options
  -m, --mode MODE    menu (the default), pac-cookie, puzzle or arcade
  -s, --size WxH     Or N for a square; up to 1000x1000
      --seed N       0 to 4294967295, or daily; random by default
${modeLines.join('\n')}
      --jumps CELLS  Where the Ghost's jumps end, as "8,1 3,7"; pac-cookie only
      --level N      One of the puzzle levels, from 1 to 60
      --maze FILE    Your own maze (menu and arcade) or puzzle
      --theme THEME  letters or blocks; puzzles and arcade start in blocks
      --pixels KIND  fine (octants), coarse (half blocks) or auto (the default)
      --record FILE  Also write this game's record there
      --plain        Line by line; automatic in a pipe or with TERM=dumb
      --json         Plain mode for programs: one JSON object for each command
  -h, --help         Show this help
  -v, --version      Show the version

In a game, ? lists the keys and q exits. Games save themselves.

Examples
  pac-cookie --size 30x15
  pac-cookie --mode puzzle --seed daily
  pac-cookie --mode arcade --record best.json
  pac-cookie solve --seed 7 | pac-cookie --seed 7
`;
