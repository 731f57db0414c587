import manifest from '../package.json' with {type: 'json'};
import {help} from './cli/help.js';
import {launch, printScores} from './cli/launch.js';
import {readRequest} from './cli/request.js';
import {printSolution} from './cli/solve.js';
import {Failure} from './failure.js';
import {ClosedPipe, printAll} from './plain/printer.js';
import {exit} from './terminal/termination.js';
import {Warnings} from './warnings.js';

async function main(): Promise<void> {
	const warnings = new Warnings();
	const request = readRequest(process.argv.slice(2), warnings.warn);
	if (request === 'help') return printAll(help);
	if (request === 'version') return printAll(`${manifest.version}\n`);
	if (request.action === 'solve') return printSolution(request);

	return request.action === 'scores' ? printScores(request, warnings) : launch(request, warnings);
}

try {
	await main();
} catch (error) {
	if (!(error instanceof ClosedPipe)) {
		const {message, status} =
			error instanceof Failure
				? error
				: new Failure(`pac-cookie stopped on a fault: ${String(error)}`);
		console.error(message);
		process.exitCode = status;
	}
}

// A search or an open stdin may still be waiting, and neither holds anything worth waiting for.
exit();
