// The levels, in the format of a puzzle file. docs/puzzles.md explains it, and how to find more.

export const chapterTexts = [
	{
		title: 'Half speed',
		lesson: 'Spooky rests on every other move.',
		levels: [
			{
				name: 'Draft 1',
				par: 7,
				board: `
					Target: 2
					H H H H H H
					H       * H
					H H   S   H
					H     * P H
					H H   H H H`,
			},
			{
				name: 'Draft 2',
				par: 11,
				board: `
					Target: 3
					H H H H H H H
					H         P
					H   S *   * H
					H   *       H
					H H H H H H H`,
			},
			{
				name: 'Draft 3',
				par: 10,
				board: `
					Target: 1
					H H H H H H
					    *   H H
					H       H H
					H   S   P H
					H H H H H H`,
			},
			{
				name: 'Draft 4',
				par: 10,
				board: `
					Target: 2
					H H   H H H
					H *       H
					H H * H P H
					H     S   H
					H H H H H H`,
			},
			{
				name: 'Draft 5',
				par: 13,
				board: `
					Target: 2
					H H H H H H
					H         H
					H       P H
					H H   S   H
					H *   *   H
					H H H H   H`,
			},
		],
	},
	{
		title: 'The lure',
		lesson: 'Spooky comes to you, so lead it away.',
		levels: [
			{
				name: 'Draft 6',
				par: 10,
				board: `
					Target: 2
					H H H   H H
					H   S   * H
					H   *   H H
					H   P     H
					H   H     H
					H H H H H H`,
			},
			{
				name: 'Draft 7',
				par: 9,
				board: `
					Target: 1
					H H H H H H
					H   H     H
					H       P
					H     H S H
					H     H * H
					H H H H H H`,
			},
			{
				name: 'Draft 8',
				par: 11,
				board: `
					Target: 2
					H H H H H H H
					H   H * S H H
					          P H
					H   H   * H H
					H H H H H H H`,
			},
			{
				name: 'Draft 9',
				par: 16,
				board: `
					Target: 2
					H   H H H H H
					H       P * H
					H H   H *   H
					H       S H H
					H           H
					H H H H H H H`,
			},
			{
				name: 'Draft 10',
				par: 15,
				board: `
					Target: 3
					H H H H H H H
					H         H H
					H       P * H
					H   H H *   H
					H   *   S H H
					H H H H   H H`,
			},
		],
	},
	{
		title: 'Leftovers',
		lesson: "Let Spooky eat what you can't reach.",
		levels: [
			{
				name: 'Draft 11',
				par: 14,
				board: `
					Target: 2
					H H   H H H H
					H     H     H
					H * P * H   H
					H S   H     H
					H           H
					H H H H H H H`,
			},
			{
				name: 'Draft 12',
				par: 12,
				board: `
					Target: 2
					H H H H H H
					H *     P H
					H   * H   H
					        H H
					H   S     H
					H H H H H H`,
			},
			{
				name: 'Draft 13',
				par: 13,
				board: `
					Target: 1
					H H   H H H
					H S       H
					H     H   H
					H   * H P H
					H   H     H
					H H H H H H`,
			},
			{
				name: 'Draft 14',
				par: 19,
				board: `
					Target: 2
					H H H H H   H H
					H       H   H H
					H       S     H
					H   *   H P * H
					H         H   H
					H H H H H H H H`,
			},
			{
				name: 'Draft 15',
				par: 20,
				board: `
					Target: 1
					H H H H H H H H
					H             H
					H   P H   H   H
					H H   S H * H H
					H H H         H
					H H H   H H H H`,
			},
		],
	},
	{
		title: 'Clockwork',
		lesson: 'The Ghost goes up, left, and jumps.',
		levels: [
			{
				name: 'Draft 16',
				par: 26,
				board: `
					Target: 4
					H H H H H H H H
					H             H
					H         H   H
					H       H     H
					H H   * H H * H
					H P     S
					H * H   H * H H
					H H H H H H H H`,
			},
			{
				name: 'Draft 17',
				par: 18,
				board: `
					Target: 3
					H H H H H H H
					H   H *     H
					H *     H   H
					H H   H     H
					H *   H H S H
					        P H H
					H H H H H H H`,
			},
			{
				name: 'Draft 18',
				par: 21,
				board: `
					Target: 2
					H H H H H H H
					H H     * H H
					H H H   H   H
					H H         H
					H *   H S   H
					      P H   H
					H H H H H H H`,
			},
			{
				name: 'Draft 19',
				par: 7,
				board: `
					Target: 1
					H H H H H H H
					H       S   H
					H H   *     H
					H   H H     H
					H       * P H
					H H H   H H H`,
			},
			{
				name: 'Draft 20',
				par: 11,
				board: `
					Target: 1
					H H H H H H H
					H     H     H
					H H   P   H H
					H     H   * H
					H   H   S
					H H H H H H H`,
			},
		],
	},
	{
		title: 'Double trouble',
		lesson: "Two Spookies get in each other's way.",
		levels: [
			{
				name: 'Draft 21',
				par: 19,
				board: `
					Target: 2
					H H H H H H H
					            H
					H   H     H H
					H     S     H
					H H   H P * H
					H     * H   H
					H H H H H H H`,
			},
			{
				name: 'Draft 22',
				par: 27,
				board: `
					Target: 3
					H H H H H H H H
					H H         * H
					H     H H * P
					H     H * H S H
					H       H     H
					H         H   H
					H       H *   H
					H H H H H H H H`,
			},
			{
				name: 'Draft 23',
				par: 21,
				board: `
					Target: 1
					H H H H H H H H
					H H H H H   S H
					H H H * H     H
					H   H H       H
					H   H       * H
					H     P H     H
					H   H H H H H H`,
			},
			{
				name: 'Draft 24',
				par: 15,
				board: `
					Target: 2
					Landing: column 2, row 2
					H H H H H H H
					H           H
					H           H
					H * H       H
					H   P G   * H
					H H H H   H H`,
			},
			{
				name: 'Draft 25',
				par: 15,
				board: `
					Target: 3
					Landing: column 5, row 5
					H H H H H H H
					H     * H   H
					          P H
					H H * H H * H
					H       G   H
					H           H
					H H H H H H H`,
			},
		],
	},
	{
		title: 'Full house',
		lesson: 'The Ghost can shove Spooky aside.',
		levels: [
			{
				name: 'Draft 26',
				par: 26,
				board: `
					Target: 4
					Landing: column 7, row 4
					H H H H H H H H
					H             H
					H             H
					H     H   G   H
					H H *     H * H
					H * H   H   H H
					H   P     *   H
					H   H H H H H H`,
			},
			{
				name: 'Draft 27',
				par: 23,
				board: `
					Target: 2
					Landing: column 2, row 3
					H H H H H H H
					H       P * H
					H   H H S   H
					H           H
					    H G     H
					H *   H     H
					H H H H H H H`,
			},
			{
				name: 'Draft 28',
				par: 14,
				board: `
					Target: 1
					H H H H   H
					H     H   H
					H     H P H
					H   S H   H
					H     *   H
					H H H H H H`,
			},
			{
				name: 'Draft 29',
				par: 20,
				board: `
					Target: 2
					H H H   H H H
					H S         H
					H     *     H
					H H   H     H
					H S   P H   H
					H *   H     H
					H H H H H H H`,
			},
			{
				name: 'Draft 30',
				par: 28,
				board: `
					Target: 1
					H H H H H H H H
					H   H * H     H
					H         H   H
					H H   H S
					H     H S   P H
					H       H     H
					H H H H H H H H`,
			},
		],
	},
];
