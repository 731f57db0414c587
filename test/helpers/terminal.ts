import xterm from '@xterm/headless';

/** An emulated terminal, read back as text. */
export function emulator(columns, rows) {
	const terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
	const linesOf = (buffer, first, count) =>
		Array.from({length: count}, (_, y) =>
			buffer
				.getLine(first + y)
				.translateToString()
				.trimEnd(),
		)
			.join('\n')
			.trimEnd();

	return {
		terminal,
		write: async bytes => new Promise(resolve => terminal.write(bytes, resolve)),
		screen: () => linesOf(terminal.buffer.active, terminal.buffer.active.baseY, terminal.rows),
		/** The normal screen with its scrollback. */
		shell: () => linesOf(terminal.buffer.normal, 0, terminal.buffer.normal.length),
		/** Every cell with what can be seen of its style. */
		cells: () =>
			Array.from({length: terminal.rows * terminal.cols}, (_, index) => {
				const line = terminal.buffer.active.getLine(Math.floor(index / terminal.cols));
				const cell = line.getCell(index % terminal.cols);
				const character = cell.getChars() || ' ';
				const colours = [
					cell.isFgDefault() ? 'text' : cell.getFgColor(),
					cell.isBgDefault() ? 'paper' : cell.getBgColor(),
				];
				const [ink, paper] = cell.isInverse() ? colours.reverse() : colours;
				return [
					character,
					paper,
					Boolean(cell.isUnderline()),
					...(character === ' ' ? [] : [ink, cell.isBold()]),
				].join();
			}),
	};
}
