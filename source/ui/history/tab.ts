import type {Binding} from '../components/keys.js';
import type {useLibrary} from '../services.js';

/** What Games hands to whichever of its tabs is in view. */
export type TabProps = {
	readonly title: string;
	readonly spokenTitle: string;
	/** The keys that go to the other tabs. */
	readonly keys: readonly Binding[];
	/** Held above the tabs, so that going from one to another doesn't look at the disk again. */
	readonly stored: ReturnType<typeof useLibrary>;
	readonly leave: () => void;
};
