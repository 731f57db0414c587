export type WindowSize = {readonly columns: number; readonly rows: number};
