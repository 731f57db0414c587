import {readdirSync, readFileSync} from 'node:fs';

/** The licence of every package that has a file among the bundle's `inputs`. */
export function licenceNotices(inputs) {
	const folders = inputs.flatMap(input => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
	const notices = [...new Set(folders)].sort().map(folder => {
		const {name, version, license} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
		// Meow is a bundle itself, and keeps the notices of what it holds in its build folder.
		const texts = readdirSync(folder, {recursive: name === 'meow'})
			.filter(file => /(?:^|[/\\])licen[cs]e/i.test(file))
			.map(file => readFileSync(`${folder}/${file}`, 'utf8').trim());
		return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
	});
	return `# Libraries in this bundle\n\n${notices.join('\n\n')}\n`;
}
