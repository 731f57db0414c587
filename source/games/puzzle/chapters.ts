// The levels, in the format of a puzzle file. docs/puzzles.md explains it, and how to find more.

export const chapterTexts = [
	{
		title: 'Half speed',
		lesson: 'Spooky rests on every other move.',
		levels: [
			{
				name: 'First bite',
				tip: 'The gap in the border is the exit.',
				par: 5,
				board: `
					Target: 2
					H H H H H H
					H P *   H H
					H H H *
					H H H H H H`,
			},
			{
				name: 'Tiptoe',
				par: 6,
				board: `
					Target: 3
					H H H H H H H H
					H P *   *   *
					H H S H H H H H
					H H H H H H H H`,
			},
			{
				name: 'Near one first',
				tip: 'Spooky drifts through walls.',
				par: 6,
				board: `
					Target: 2
					H H H H H H H
					H     H S   H
					H   P *
					H   *     H H
					H H H H H H H`,
			},
			{
				name: 'In and out',
				tip: 'Spooky takes the step nearest to you.',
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
				name: 'Open floor',
				tip: 'Spooky eats cookies too, so be first.',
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
				name: 'Under its nose',
				tip: 'In a tie, Spooky tries up, then right.',
				par: 11,
				board: `
					Target: 3
					H H H H H H
					H         H
					H   S   H H
					H *     * H
					H P   *   H
					H   H H H H`,
			},
			{
				name: 'Chimney',
				tip: 'Step away, and Spooky will follow.',
				par: 10,
				board: `
					Target: 3
					H H H H H
					H       H
					H       H
					H S * H H
					H * P * H
					H     H H
					H H   H H`,
			},
			{
				name: 'Long hall',
				par: 14,
				board: `
					Target: 2
					H H H H H H   H H
					H P   S       H H
					H H     H *   * H
					H H H H H H H H H`,
			},
			{
				name: 'The pillar',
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
				name: 'Round trip',
				par: 17,
				board: `
					Target: 4
					H H H H H H H
					H     H     H
					H     H * H H
					H *     P * H
					H H *   H S
					H           H
					H H H H H H H`,
			},
		],
	},
	{
		title: 'The lure',
		lesson: 'Spooky comes to you, so lead it away.',
		levels: [
			{
				name: 'Sidestep',
				par: 8,
				board: `
					Target: 2
					H H   H H H
					H H       H
					H * P H S H
					H *       H
					H   H     H
					H H H H H H`,
			},
			{
				name: 'Wrong way',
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
				name: 'Doorman',
				tip: 'You may step onto the exit early.',
				par: 14,
				board: `
					Target: 2
					H H H H H H
					H     P
					H     * H H
					H H * S   H
					H H H     H
					H H H H H H`,
			},
			{
				name: 'Come along',
				par: 15,
				board: `
					Target: 2
					H H H H H H H H H
					H   H *   S     H
					  P     H       H
					H   H   *       H
					H H H H H H H H H`,
			},
			{
				name: 'Grand tour',
				par: 17,
				board: `
					Target: 3
					H H H H H H H H
					H         H H H
					H         * H H
					H       H   * H
					H     S     H H
					H       H P * H
					H       H
					H H H H H H H H`,
			},
			{
				name: 'Short and sharp',
				par: 13,
				board: `
					Target: 3
					H H H H   H H H
					H H H       * H
					H H       P * H
					H     H H S H H
					H   H     *   H
					H H H H H H H H`,
			},
			{
				name: 'Ballroom',
				par: 20,
				board: `
					Target: 3
					H H H H H H H H H H
					H     H           H
					H H   P   S       H
					      * H     *   H
					H H * H           H
					H H H H H H H H H H`,
			},
			{
				name: 'Back stairs',
				par: 17,
				board: `
					Target: 3
					H H H H H H
					H H       H
					H *   H H H
					      S * H
					H H     P H
					H     H * H
					H   H     H
					H H H H H H`,
			},
			{
				name: 'Merry-go-round',
				par: 20,
				board: `
					Target: 3
					H H H H H H H
					H     H   H H
					H     *   * H
					H     H S P H
					H   H
					H H     * H H
					H H H H H H H`,
			},
			{
				name: 'Twice round',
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
		],
	},
	{
		title: 'Leftovers',
		lesson: "Let Spooky eat what you can't reach.",
		levels: [
			{
				name: 'Pantry',
				par: 6,
				board: `
					Target: 1
					H H H H H H H
					H P   H H H H
					    H * H H H
					H *   H S H H
					H H H H H H H`,
			},
			{
				name: 'Table scraps',
				par: 10,
				board: `
					Target: 2
					H H H H H H H
					H *   H S H H
					      H * H H
					H P     H H H
					H * H       H
					H H         H
					H H H H H H H`,
			},
			{
				name: 'Not hungry',
				par: 13,
				board: `
					Target: 0
					H H H H H H H
					H H H H * S H
					H H H * H H H
					H     H     H
					H H P H     H
					H         * H
					H H H   H H H`,
			},
			{
				name: 'Cupboard',
				par: 9,
				board: `
					Target: 2
					H H H H H H H
					H H         H
					  P   H * H H
					H *   H S   H
					H H *   H   H
					H H H H H H H`,
			},
			{
				name: 'Two for me',
				par: 15,
				board: `
					Target: 2
					H H H H H H H H
					H * H         H
					H     H       H
					H H P       H H
					H   *     H * H
					H         H S H
					H H H H   H H H`,
			},
			{
				name: 'Fair shares',
				par: 24,
				board: `
					Target: 3
					H H H H H H H H
					H             H
					H H H   *     H
					H   * H P   S H
					H   H     H H H
					    H *   H * H
					H           H H
					H H H H H H H H`,
			},
			{
				name: 'Dumbwaiter',
				par: 20,
				board: `
					Target: 2
					H   H H H H
					H   H H H H
					H   H * S H
					H   H H * H
					H P * H H H
					H   H     H
					H   *     H
					H H H H H H`,
			},
			{
				name: 'Cellar',
				par: 17,
				board: `
					Target: 3
					H H   H H H H
					H *   * H   H
					H *   P     H
					H   H   H H H
					H H H H H H H
					H S * H H H H
					H H H H H H H`,
			},
			{
				name: 'Larder',
				par: 27,
				board: `
					Target: 3
					H H H H H H H H
					H *   H * H S H
					      *   H H H
					H   H H     H H
					H     P H H H H
					H H     *   H H
					H *   H       H
					H H H H H H H H`,
			},
			{
				name: 'Last crumb',
				par: 26,
				board: `
					Target: 3
					H H H H H H   H H
					H   H     H   H H
					H     H *       H
					H H       P H * H
					H H H * S H *   H
					H H H H     H   H
					H H H H H H H H H`,
			},
		],
	},
	{
		title: 'Clockwork',
		lesson: 'The Ghost goes up, left, and jumps.',
		levels: [
			{
				name: 'Head start',
				par: 10,
				board: `
					Target: 3
					Landing: column 5, row 4
					H H H H H H
					H         H
					H   *   * H
					H   H P H H
					      *   H
					H   G     H
					H H H H H H`,
			},
			{
				name: 'Drop zone',
				par: 10,
				board: `
					Target: 1
					Landing: column 2, row 2
					H H H H H H H H
					  *         H H
					H H   H   H G H
					H   P     H * H
					H           H H
					H H H H H H H H`,
			},
			{
				name: 'Sweeper',
				par: 13,
				board: `
					Target: 3
					Landing: column 3, row 4
					H H H H H H H
					H H H     *
					H H * H   H H
					H G H     P H
					H       * * H
					H           H
					H H H H H H H`,
			},
			{
				name: 'Timetable',
				par: 19,
				board: `
					Target: 4
					Landing: column 4, row 5
					H H H H H H H H
					H   *         H
					H *   H H P   H
					H H       *   H
					H H H * G     H
					H H H H H   H H`,
			},
			{
				name: 'Lift shaft',
				par: 15,
				board: `
					Target: 4
					Landing: column 3, row 4
					H H H H H H
					H         H
					H   H   *
					H G * P H H
					H   *   * H
					H         H
					H         H
					H         H
					H H H H H H`,
			},
			{
				name: 'Company',
				par: 18,
				board: `
					Target: 2
					Landing: column 6, row 5
					H H H H H H H
					H     G   S H
					H       P H H
					H H       * H
					      H * * H
					H       H   H
					H H H H H H H`,
			},
			{
				name: 'Rush hour',
				par: 19,
				board: `
					Target: 5
					Landing: column 7, row 6
					H H H H H H H H H
					H *   G   H * H H
					  P           * H
					H *       * H   H
					H   H * H       H
					H               H
					H               H
					H H H H H H H H H`,
			},
			{
				name: 'Top shelf',
				par: 23,
				board: `
					Target: 4
					Landing: column 3, row 6
					H H H H H H
					H H * * * H
					H G H     H
					H     H   H
					H H
					H P   H   H
					H   *   H H
					H   *     H
					H H H H H H`,
			},
			{
				name: 'Night shift',
				par: 28,
				board: `
					Target: 3
					Landing: column 2, row 3
					H H   H H H H H
					H             H
					H * G H   H   H
					H H S     P   H
					H   * H       H
					H     H   *   H
					H H H H H H H H`,
			},
			{
				name: 'Long way round',
				par: 33,
				board: `
					Target: 5
					Landing: column 7, row 3
					H H H H H H H H H H
					H           * * H H
					H       H   * H   H
					H   G     H       H
					H       H         H
					H           H     H
					      H H *       H
					H H P *   H       H
					H       H         H
					H H H H H H H H H H`,
			},
		],
	},
	{
		title: 'Double trouble',
		lesson: "Two Spookies get in each other's way.",
		levels: [
			{
				name: 'After you',
				par: 12,
				board: `
					Target: 2
					H H H H   H
					H     S * H
					H H       H
					H   H P * H
					H   S   H H
					H H H H H H`,
			},
			{
				name: 'Single file',
				par: 15,
				board: `
					Target: 2
					H H H H   H H H
					H       S *   H
					H     S     H H
					H   P *   H H H
					H H H H H H H H`,
			},
			{
				name: 'Traffic jam',
				par: 17,
				board: `
					Target: 2
					H H H H H H H H
					H *   S       H
					H S H H *     H
					H   P         H
					H H   H H H H H`,
			},
			{
				name: 'Pincer',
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
				name: 'Elbow room',
				par: 18,
				board: `
					Target: 3
					H   H H H H H
					H   * H     H
					H       *   H
					H H *   P H H
					H     S H   H
					H   S       H
					H H H H H H H`,
			},
			{
				name: 'Tag team',
				par: 24,
				board: `
					Target: 3
					H H H   H H
					H       P H
					H     H * H
					H H   S   H
					H *       H
					H H   H H H
					H   *   S H
					H H H H H H`,
			},
			{
				name: 'Bottleneck',
				par: 26,
				board: `
					Target: 3
					H H   H H H H H H
					H       S   *   H
					H H   H H   H H H
					H *   *   H S   H
					H   P H         H
					H H H H H H H H H`,
			},
			{
				name: "Three's a crowd",
				par: 23,
				board: `
					Target: 2
					H H H H H H H
					H       S   H
					H           H
					H     H S H H
					H H   P S
					H     * *   H
					H H H H H H H`,
			},
			{
				name: 'Decoy',
				par: 25,
				board: `
					Target: 3
					H H H H H H H H
					H *   H       H
					H     P S     H
					H *   H     H H
					H     H * H * H
					H H   H   H S H
					H H H H   H H H`,
			},
			{
				name: 'Gridlock',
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
	{
		title: 'Full house',
		lesson: 'The Ghost can shove Spooky aside.',
		levels: [
			{
				name: 'Nudge',
				par: 8,
				board: `
					Target: 2
					Landing: column 3, row 2
					H H H   H H
					H H H *   H
					H H     H H
					H S     P H
					H G   *   H
					H H H H H H`,
			},
			{
				name: 'Move along',
				par: 13,
				board: `
					Target: 3
					Landing: column 3, row 4
					H H H H H H H
					H G * S     H
					H *     H   H
					H *     P   H
					H H H H   H H`,
			},
			{
				name: 'Pinball',
				par: 23,
				board: `
					Target: 3
					Landing: column 6, row 5
					H H H H   H H
					H   H   *   H
					H     H   P H
					H *   * S   H
					H   G H     H
					H   H     H H
					H H H H H H H`,
			},
			{
				name: 'Crossfire',
				par: 26,
				board: `
					Target: 3
					Landing: column 6, row 5
					H H H H H   H H H
					H         G H   H
					H       H   H * H
					H * S       P   H
					H         H *   H
					H H H H H H H H H`,
			},
			{
				name: 'Revolving door',
				par: 28,
				board: `
					Target: 3
					Landing: column 5, row 5
					H H H H H   H H H
					H   * H H   H H H
					H *   P     S H H
					H   H     H     H
					H H H   H   * G H
					H H H H H H H H H`,
			},
			{
				name: 'Close shave',
				par: 29,
				board: `
					Target: 3
					Landing: column 4, row 7
					H H H   H H H
					H * H   * H H
					H       P * H
					H   H H   H H
					H H   G     H
					H S   H H   H
					H H   H     H
					H H H H H H H`,
			},
			{
				name: 'Bumper cars',
				par: 28,
				board: `
					Target: 3
					Landing: column 2, row 2
					H H H H H H H
					H       * S H
					H S   P   H H
					  G         H
					H   H   * H H
					H H   *     H
					H H H H H H H`,
			},
			{
				name: 'Stampede',
				par: 28,
				board: `
					Target: 3
					Landing: column 3, row 5
					H H H H H H H
					H   P       H
					H     H   S H
					H       H G H
					H   *   *   H
					  * H     S H
					H H H H H H H`,
			},
			{
				name: 'One cookie',
				par: 32,
				board: `
					Target: 1
					Landing: column 5, row 4
					H H H H H H   H
					H       *     H
					H     H   H H H
					H H       P   H
					H   H   H S H H
					H   H H     G H
					H         H   H
					H H H H H H H H`,
			},
			{
				name: 'Last supper',
				par: 36,
				board: `
					Target: 4
					Landing: column 3, row 6
					H H H H H H H H
					H         S   H
					H P     H G   H
					H   H     H   H
					H H *   *
					H   *     H   H
					H *     H     H
					H H H H H H H H`,
			},
		],
	},
];
