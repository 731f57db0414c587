import {readdirSync, readFileSync} from 'node:fs';

const read = file => readFileSync(file, 'utf8').trim();

/** Yoga's package has no licence file. Its source names the holder, and the MIT terms. */
function yogaLicence(folder) {
	const [copyright] = /Copyright.*/.exec(read(`${folder}/src/index.ts`));
	return read('license').replace(/Copyright.*/, copyright);
}

/** The licence and notices of every package that has a file among the bundle's `inputs`. */
export function licenceNotices(inputs) {
	const folders = inputs.flatMap(input => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
	const notices = [...new Set(folders)].sort().map(folder => {
		const {name, version, license} = JSON.parse(read(`${folder}/package.json`));
		// Meow is a bundle itself, and keeps the notices of what it holds in its build folder.
		const texts = readdirSync(folder, {recursive: name === 'meow'})
			.filter(file => /(?:^|[/\\])(?:licen[cs]e|notice)/i.test(file))
			.map(file => read(`${folder}/${file}`));
		if (name === 'yoga-layout') texts.push(yogaLicence(folder));
		return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
	});
	return `# Libraries in this bundle\n\n${notices.join('\n\n')}\n`;
}
