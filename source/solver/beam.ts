import {Command} from '../engine/commands.js';
import {directions} from '../engine/geometry.js';

const steps = directions.map(direction => Command[direction]);

/** A game, as the beam search sees it. */
export type Space<Node> = {
	/** Where a step leads, unless it is blocked or loses. */
	after(node: Node, command: Command): Node | undefined;
	/** Lower is more promising. It only compares nodes of the same move. */
	cost(node: Node): number;
	/** Equal for two nodes if one `covers` the other. */
	hash(node: Node): number;
	/** Whether every route that wins from `other` also wins from `node`, at the same move. */
	covers(node: Node, other: Node): boolean;
};

/** Commands, last first. It is apart from the nodes so that old ones can be freed. */
type Trail = {readonly command: Command; readonly previous: Trail} | undefined;

/** One way of playing: where it has led, and by which commands. */
export type Line<Node> = {readonly node: Node; readonly cost: number; readonly trail: Trail};

/** Breadth-first search that goes on from only the `width` most promising lines of each move. */
export class Beam<Node> {
	/** Every line that survives the latest move, best first. */
	lines: ReadonlyArray<Line<Node>>;
	depth = 0;
	/** Whether no line has been dropped for want of room, so that what it finds is proof. */
	exhaustive = true;

	constructor(
		private readonly space: Space<Node>,
		root: Node,
		private readonly width: number,
	) {
		this.lines = [{node: root, cost: 0, trail: undefined}];
	}

	/** Plays one more move. If no line survives it, the lines stay and the answer is false. */
	advance(): boolean {
		const {space, width} = this;
		const lines: Array<Line<Node>> = [];
		const placesByHash = new Map<number, number>();
		for (const line of this.lines.slice(0, width)) {
			for (const command of steps) {
				const node = space.after(line.node, command);
				if (node === undefined) continue;

				const hash = space.hash(node);
				const rivalPlace = placesByHash.get(hash) ?? lines.length;
				const rival = lines[rivalPlace];
				if (rival && space.covers(rival.node, node)) continue;
				const place = rival && space.covers(node, rival.node) ? rivalPlace : lines.length;
				placesByHash.set(hash, place);
				lines[place] = {node, cost: space.cost(node), trail: {command, previous: line.trail}};
			}
		}

		if (this.lines.length > width) this.exhaustive = false;
		if (lines.length === 0) return false;
		this.lines = lines.sort((a, b) => a.cost - b.cost);
		this.depth++;
		return true;
	}
}

export function commandsOf({trail}: Line<unknown>): string {
	const commands = [];
	for (let link = trail; link; link = link.previous) commands.push(link.command);
	return commands.reverse().join('');
}
