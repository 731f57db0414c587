import {isBuiltin} from 'node:module';
import path from 'node:path';

const exactly = names => new RegExp(`^(?:${names.join('|')})$`);

/** Slow to load, and no launch calls any of their functions. */
const deferredBuiltins = ['node:fs/promises', 'node:child_process'];

/**
 * Turns imports of Node's modules and of React into `require` calls. Each is made when its importer
 * first runs, and not at all if nothing from it is used. Left to itself, esbuild would copy every
 * member for each importer.
 */
export const requireOnce = {
	name: 'require-once',
	setup(build) {
		build.onResolve({filter: /^[a-z][\w:/-]*$/}, ({path: name, kind}) => {
			if (kind === 'require-call' || !(isBuiltin(name) || /^react(?:$|\/)/.test(name)))
				return undefined;
			return {
				path: name,
				namespace: kind === 'dynamic-import' ? 'whole' : 'members',
				sideEffects: false,
			};
		});
		// Picking every member would touch the deprecated ones, and Node would warn.
		build.onLoad({filter: /./, namespace: 'whole'}, ({path: name}) => ({
			contents: `module.exports = require('${name}');`,
		}));
		build.onLoad({filter: /./, namespace: 'members'}, async ({path: name}) => {
			const members = Object.keys(await import(name)).filter(key => /^(?!default$)\w+$/.test(key));
			const lines = members.map(each => `export const ${each} = /* @__PURE__ */ pick('${each}');`);
			const whole = deferredBuiltins.includes(name)
				? `const pick = key => (...all) => require('${name}')[key](...all); export default {};`
				: `const all = require('${name}'), pick = key => all[key]; export default all;`;
			return {contents: [whole, ...lines].join('\n'), resolveDir: '.'};
		});
	},
};

const shimmed = {
	'@alcalzone/ansi-tokenize': 'source/terminal/shims/ansi-tokenize.ts',
	'string-width': 'source/terminal/shims/string-width.ts',
};

/** Each is one function that is slow to load, and that many a run never calls. */
const deferred = ['wrap-ansi', 'cli-truncate', 'slice-ansi', 'terminal-size', './line-update.js'];

/** Changes what Ink and the screens import, and none of Ink's own files. */
export const speedUpInk = {
	name: 'speed-up-ink',
	setup(build) {
		const isServed = importer =>
			/(?:node_modules[/\\](?:ink|widest-line)|source[/\\](?:ui|cli))[/\\]/.test(importer);
		build.onResolve({filter: exactly(Object.keys(shimmed))}, ({path: name, importer}) =>
			isServed(importer) ? {path: path.resolve(shimmed[name])} : undefined,
		);
		// Each is looked up from its importer, since only npm puts every package at the root.
		build.onResolve({filter: exactly(deferred)}, ({path: name, importer, resolveDir}) =>
			isServed(importer) ? {path: name, namespace: 'deferred', pluginData: resolveDir} : undefined,
		);
		build.onLoad({filter: /./, namespace: 'deferred'}, ({path: name, pluginData: resolveDir}) => ({
			contents: `export default (...all) => require('${name}').default(...all);`,
			resolveDir,
		}));
		// React's developer tools are not installed, and a release has no use for them.
		build.onLoad({filter: /ink[/\\]build[/\\]devtools\.js$/}, () => ({contents: ''}));
	},
};
