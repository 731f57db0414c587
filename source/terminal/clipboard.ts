/**
 * Asks the terminal to put a text on the clipboard (OSC 52), which works over SSH too. A terminal
 * may ignore that, and none says whether it did.
 */
export function copyToClipboard(text: string): void {
	process.stdout.write(`\u001B]52;c;${Buffer.from(text).toString('base64')}\u0007`);
}
