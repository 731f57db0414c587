// First, because it settles the environment that Ink and chalk read as they load.
import {runFullScreen} from '../terminal/run.js';
import {App, type Screen} from '../ui/app.js';
import type {Services} from '../ui/services.js';

export const showScreen = async (first: Screen, services: Services): Promise<void> =>
	runFullScreen(size => <App first={first} services={services} size={size} />);
