import {
  implement,
  ORPCError,
  type ImplementerInternalWithMiddlewares,
  type Router,
} from '@orpc/server';
import { InputError, messageOf } from '../../base/errors';
import type { Connection } from '../../store/connection';
import { explainStorage } from '../../store/faults';
import { contract } from '../contract';
import { storeDigests } from '../digests';
import { getRun } from '../lookup';
import { runView } from '../run-views';
import type { RunView } from '../views';
import type { Workspace } from '../workspace';

/** What every group of handlers is built with. */
export interface Routing {
  readonly api: ImplementerInternalWithMiddlewares<typeof contract, object, object>;
  readonly workspace: Workspace;
  /** From one state of the file. */
  readonly read: <Result>(query: (db: Connection) => Result) => Result;
  readonly view: (run: string) => RunView;
}

/** Bad input takes the shape that failed validation has, so that a client reads both in one way. */
function asApiError(error: unknown): unknown {
  if (error instanceof ORPCError) return error;
  const message = messageOf(error);
  if (!(error instanceof InputError))
    return new ORPCError('INTERNAL_SERVER_ERROR', { message, cause: error });
  return new ORPCError('BAD_REQUEST', {
    message,
    data: { issues: [{ path: error.field ? [error.field] : [], message }] },
  });
}

export function routingFor(workspace: Workspace): Routing {
  const api = implement(contract)
    .$context<object>()
    .use(async ({ next }) => {
      try {
        return await next();
      } catch (error) {
        throw asApiError(explainStorage(workspace.database, error));
      }
    });
  const read: Routing['read'] = (query) => {
    const { db } = workspace;
    return db.read(() => query(db));
  };
  const view: Routing['view'] = (run) => {
    storeDigests(workspace.db, [getRun(workspace.db, run)]);
    return read((db) => runView(db, getRun(db, run)));
  };
  return { api, workspace, read, view };
}

export type Routes<Group extends keyof typeof contract> = {
  [Name in Group]: Router<(typeof contract)[Name], object>;
};
