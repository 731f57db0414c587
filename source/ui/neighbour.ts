/** The item before or after another in a list, going round at its ends. */
export const neighbourOf = <Item>(items: readonly Item[], item: Item, step: number): Item =>
	items.at((items.indexOf(item) + step) % items.length)!;
