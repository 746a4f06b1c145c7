import { deleteReview, listReviews } from '../../store/reviews';
import { addLabel, removeLabel } from '../labelling/labels';
import { listModes, putMode, removeMode } from '../labelling/modes';
import {
  blindQueue,
  catchUpReview,
  createReview,
  getReview,
  reveal,
  reviewView,
} from '../labelling/reviews';
import type { Routes, Routing } from './routing';

export function labellingRoutes({
  api,
  workspace,
  read,
}: Routing): Routes<'labels' | 'modes' | 'reviews'> {
  return {
    labels: {
      add: api.labels.add.handler(({ input }) => addLabel(workspace.db, input)),
      remove: api.labels.remove.handler(({ input }) => {
        removeLabel(workspace.db, input.label);
        return undefined;
      }),
    },
    modes: {
      list: api.modes.list.handler(() => read(listModes)),
      put: api.modes.put.handler(({ input }) => putMode(workspace.db, input)),
      remove: api.modes.remove.handler(({ input }) => {
        removeMode(workspace.db, input.mode);
        return undefined;
      }),
    },
    reviews: {
      list: api.reviews.list.handler(() => {
        for (const review of listReviews(workspace.db)) catchUpReview(workspace.db, review);
        return read((db) => listReviews(db).map((review) => reviewView(db, review)));
      }),
      create: api.reviews.create.handler(({ input }) =>
        reviewView(workspace.db, createReview(workspace.db, input)),
      ),
      queue: api.reviews.queue.handler(({ input }) => read((db) => blindQueue(db, input))),
      reveal: api.reviews.reveal.handler(({ input }) => {
        const review = getReview(workspace.db, input.review);
        reveal(workspace.db, review);
        return reviewView(workspace.db, review);
      }),
      remove: api.reviews.remove.handler(({ input }) => {
        deleteReview(workspace.db, getReview(workspace.db, input.review).id);
        return undefined;
      }),
    },
  };
}
