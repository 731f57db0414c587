export const up = '\u001B[A';
export const down = '\u001B[B';
export const right = '\u001B[C';
export const left = '\u001B[D';
export const enter = '\r';
export const tab = '\t';
export const escape = '\u001B';
export const controlC = '\u0003';
export const controlZ = '\u001A';

/** Text as a terminal sends it when it is pasted. */
export const pasted = text => `\u001B[200~${text}\u001B[201~`;
