import {useEffect, useState} from 'react';
import type {Session} from '../../engine/session.js';
import type {Review} from '../../solver/review.js';
import {wordFailure} from '../game/message.js';
import {useServices} from '../services.js';

/** A game's review, as far as it has come. Seeing it assists that deal from then on. */
export function useReview({setup, undone: log}: Session): {review: Review; failure?: string} {
	const {askSolver, autosave} = useServices();
	const [review, setReview] = useState<Review>({progress: 0, costly: []});
	const [failure, setFailure] = useState<string>();
	useEffect(() => {
		function onAnswer(next: Review) {
			if (!next.isTooLarge) autosave.markHelped(setup);
			setReview(next);
		}

		return askSolver({kind: 'review', setup, log}, onAnswer, error =>
			setFailure(wordFailure(error)),
		);
	}, [askSolver, autosave, setup, log]);
	return {review, failure};
}
