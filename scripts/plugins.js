import {isBuiltin} from 'node:module';
import path from 'node:path';

const exactly = names => new RegExp(`^(?:${names.join('|')})$`);

/** Turns imports of Node's modules into `require` calls, made when the importer first runs. */
export const requireBuiltins = {
	name: 'require-builtins',
	setup(build) {
		build.onResolve({filter: /^[a-z][\w:/]*$/}, ({path: name, kind}) => {
			if (!isBuiltin(name)) return undefined;
			return kind === 'require-call' ? {external: true} : {path: name, namespace: 'builtin'};
		});
		build.onLoad({filter: /./, namespace: 'builtin'}, ({path: name}) => ({
			contents: `module.exports = require('${name}');`,
		}));
	},
};

const shimmed = {
	'@alcalzone/ansi-tokenize': 'source/terminal/shims/ansi-tokenize.ts',
	'string-width': 'source/terminal/shims/string-width.ts',
};

/** Each is one function that is slow to load and that a usual run never calls. */
const deferred = ['wrap-ansi', 'cli-truncate', 'slice-ansi', 'terminal-size'];

/** Changes what Ink imports, and none of Ink's own files. */
export const speedUpInk = {
	name: 'speed-up-ink',
	setup(build) {
		const isInk = importer => /node_modules[/\\](?:ink|widest-line)[/\\]/.test(importer);
		build.onResolve({filter: exactly(Object.keys(shimmed))}, ({path: name, importer}) =>
			isInk(importer) ? {path: path.resolve(shimmed[name])} : undefined,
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
