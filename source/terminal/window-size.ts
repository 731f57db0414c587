export type WindowSize = {readonly columns: number; readonly rows: number};

/** What an app is told of its terminal. */
export type Terminal = WindowSize & {readonly drawsOctants: boolean};
