import {isBuiltin} from 'node:module';
import path from 'node:path';

const exactly = names => new RegExp(`^(?:${names.join('|')})$`);

/**
 * Turns imports of Node's modules into `require` calls. Each is made when its importer first runs,
 * and not at all if nothing from it is used.
 */
export const requireBuiltins = {
	name: 'require-builtins',
	setup(build) {
		build.onResolve({filter: /^[a-z][\w:/]*$/}, ({path: name, kind}) => {
			if (!isBuiltin(name)) return undefined;
			if (kind === 'require-call') return {external: true};
			if (kind === 'dynamic-import') return {path: name, namespace: 'whole-builtin'};
			return {path: name, namespace: 'builtin', sideEffects: false};
		});
		// Picking every member would touch the deprecated ones, and Node would warn.
		build.onLoad({filter: /./, namespace: 'whole-builtin'}, ({path: name}) => ({
			contents: `module.exports = require('${name}');`,
		}));
		build.onLoad({filter: /./, namespace: 'builtin'}, async ({path: name}) => {
			const members = Object.keys(await import(name)).filter(member => member !== 'default');
			const lines = members.map(each => `export const ${each} = /* @__PURE__ */ pick('${each}');`);
			const whole = `const all = require('${name}'), pick = key => all[key]; export default all;`;
			return {contents: [whole, ...lines].join('\n')};
		});
	},
};

const shimmed = {
	'@alcalzone/ansi-tokenize': 'source/terminal/fast/ansi-tokenize.ts',
	'string-width': 'source/terminal/fast/string-width.ts',
};

/** Each is one function that is slow to load and that a usual run never calls. */
const deferred = ['wrap-ansi', 'cli-truncate', 'slice-ansi', 'terminal-size'];

/** Changes what Ink and the screens import, and none of Ink's own files. */
export const speedUpInk = {
	name: 'speed-up-ink',
	setup(build) {
		const isInk = importer => /node_modules[/\\](?:ink|widest-line)[/\\]/.test(importer);
		build.onResolve({filter: exactly(Object.keys(shimmed))}, ({path: name, importer}) =>
			isInk(importer) || /source[/\\]ui[/\\]/.test(importer)
				? {path: path.resolve(shimmed[name])}
				: undefined,
		);
		build.onResolve({filter: exactly(deferred)}, ({path: name, importer}) =>
			isInk(importer) ? {path: name, namespace: 'deferred'} : undefined,
		);
		build.onLoad({filter: /./, namespace: 'deferred'}, ({path: name}) => ({
			contents: `export default (...all) => require('${name}').default(...all);`,
			resolveDir: '.',
		}));
		// React's developer tools are not installed, and a release has no use for them.
		build.onLoad({filter: /ink[/\\]build[/\\]devtools\.js$/}, () => ({contents: ''}));
	},
};
