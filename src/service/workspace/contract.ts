import { oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { SearchHit, WorkspaceView } from './views';

export const workspaceContract = {
  workspace: {
    describe: oc.output(type<WorkspaceView>()),
    /** Changes whenever any process has written to the database. Cheap enough to poll. */
    revision: oc.output(type<string>()),
    /** Every client of this service then sees the other database. */
    open: oc
      .input(z.strictObject({ file: z.string().trim().min(1), create: z.boolean().default(false) }))
      .output(type<WorkspaceView>()),
    /** Rewrites the file without its free space, and gives its sizes in bytes. */
    compact: oc.output(type<{ before: number; after: number }>()),
    /** Instructions, summaries, thoughts and notes in which each of the words begins a word. */
    search: oc.input(z.strictObject({ text: z.string().max(500) })).output(type<SearchHit[]>()),
  },
};
