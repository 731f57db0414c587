import {defineConfig} from 'vitest/config';

export default defineConfig({
	// The tests are outside tsconfig.json, so they need their own word on JSX.
	oxc: {jsx: {runtime: 'automatic'}},
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: 'test/helpers/build.ts',
		// The default leaves one core idle, which on a small machine is half of them.
		maxWorkers: '100%',
		// A generous ceiling for slow machines: tests wait for conditions, not for this.
		testTimeout: 60_000,
	},
});
