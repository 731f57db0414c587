import {forward, type Session} from './session.js';

/** Goes back to the checkpoint before the last command. */
function toCheckpoint(session: Session): Session {
	const {start, commands, previous} = session.checkpoint;
	return {
		...session,
		state: start,
		events: [],
		plan: undefined,
		checkpoint: previous ?? {start, commands: ''},
		position: session.position - commands.length,
		undone: commands + session.undone,
	};
}

/** Goes back to the last moment that is `early` enough, or else to the start. */
function rewind(session: Session, early: (moment: Session) => boolean): Session {
	// What was undone before is added back at the end. V8 would copy all of it at each step otherwise.
	let moment = {...session, undone: ''};
	while (moment.position > 0 && !early(moment)) moment = toCheckpoint(moment);
	for (let next = forward(moment); next !== moment && early(next); next = forward(next)) {
		moment = next;
	}

	return {...moment, undone: moment.undone + session.undone};
}

export const rewindTo = (session: Session, position: number): Session =>
	rewind(session, moment => moment.position <= position);

const ageOf = ({rules, state}: Session) => rules.age(state);

export function undo(session: Session): Session {
	if (ageOf(session) === 0) return session;
	const before = rewind(session, moment => ageOf(moment) <= ageOf(session) - 1);
	return {...before, events: []};
}

/** Plays on until the age has risen by 1, and then through any commands that leave it as it is. */
export function redo(session: Session): Session {
	let moment = forward(session);
	while (moment.undone !== '') {
		const next = forward(moment);
		if (ageOf(moment) >= ageOf(session) + 1 && ageOf(next) > ageOf(moment)) break;
		moment = next;
	}

	return moment;
}
