import type { AnyContractRouter } from '@orpc/contract';
import {
  implement,
  ORPCError,
  type ImplementerInternalWithMiddlewares,
  type Router,
} from '@orpc/server';
import { InputError, messageOf } from '../../base/errors';
import { explainStorage } from '../../store/faults';

/** The handlers of a feature's contract. */
export type Routes<Contract extends Record<string, AnyContractRouter>> = {
  [Group in keyof Contract]: Router<Contract[Group], object>;
};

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

/** What a feature builds its handlers with. Their errors reach a client in words, with the database's path where it is at fault. */
export function implementer<Contract extends Record<string, AnyContractRouter>>(
  contract: Contract,
  workspace: { readonly database: string },
): ImplementerInternalWithMiddlewares<Contract, object, object> {
  // oRPC cannot resolve `use` for a contract that is a type parameter.
  const api = implement<Record<string, never>>(contract as Record<string, never>)
    .$context<object>()
    .use(async ({ next }) => {
      try {
        return await next();
      } catch (error) {
        throw asApiError(explainStorage(workspace.database, error));
      }
    });
  return api as unknown as ImplementerInternalWithMiddlewares<Contract, object, object>;
}
