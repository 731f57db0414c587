// First, because it settles the environment that Ink and chalk read as they load.
import {runFullScreen} from '../terminal/run.js';
import {App, type Screen} from './app.js';
import type {Host} from './host.js';
import {thinkInWorker} from './thinker.js';

export async function showScreen(first: Screen, services: Omit<Host, 'think'>): Promise<void> {
	const host = {...services, think: thinkInWorker};
	return runFullScreen(size => <App first={first} host={host} size={size} />);
}
