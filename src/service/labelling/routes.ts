import { getReview } from '../../store/lookup';
import { deleteReview, listReviews } from '../../store/reviews';
import { implementer, type Routes } from '../api/implementer';
import type { Workspace } from '../workspace/workspace';
import { labellingContract } from './contract';
import { addLabel, removeLabel } from './labels';
import { listModes, putMode, removeMode } from './modes';
import { blindQueue, catchUpReview, createReview, reveal, reviewView } from './reviews';

export function labellingRoutes(workspace: Workspace): Routes<typeof labellingContract> {
  const api = implementer(labellingContract, workspace);

  return {
    labels: {
      add: api.labels.add.handler(({ input }) => addLabel(workspace.db, input)),
      remove: api.labels.remove.handler(({ input }) => {
        removeLabel(workspace.db, input.label);
        return undefined;
      }),
    },
    modes: {
      list: api.modes.list.handler(() => workspace.read(listModes)),
      put: api.modes.put.handler(({ input }) => putMode(workspace.db, input)),
      remove: api.modes.remove.handler(({ input }) => {
        removeMode(workspace.db, input.mode);
        return undefined;
      }),
    },
    reviews: {
      list: api.reviews.list.handler(({ input }) => {
        for (const review of listReviews(workspace.db)) catchUpReview(workspace.db, review);
        return workspace.read((db) =>
          listReviews(db).map((review) => reviewView(db, review, input?.author)),
        );
      }),
      create: api.reviews.create.handler(({ input }) =>
        reviewView(workspace.db, createReview(workspace.db, input)),
      ),
      queue: api.reviews.queue.handler(({ input }) =>
        workspace.read((db) => blindQueue(db, input)),
      ),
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
