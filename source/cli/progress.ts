/** A task that ends sooner than this shows no progress at all. */
const firstDelay = 300;

/** Runs a task, and if stderr is a terminal, shows there how far it has come, from 0 to 1. */
export async function withProgress<Result>(
	label: string,
	task: (onProgress: (progress: number) => void) => Result | Promise<Result>,
): Promise<Result> {
	const show = (text: string) => process.stderr.write(`\r${text.padEnd(16)}\r`);
	const firstDue = process.stderr.isTTY ? performance.now() + firstDelay : Infinity;
	let due = firstDue;
	const result = await task(progress => {
		if (performance.now() < due) return;
		due = performance.now() + 100;
		show(`${label}: ${Math.floor(progress * 100)}%`);
	});
	if (due > firstDue) show('');
	return result;
}
