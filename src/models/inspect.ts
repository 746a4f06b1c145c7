/** The connection test: what an endpoint serves, and whether a run could use it. */
import { didYouMean } from '../base/nearest-name';
import { EndpointError, looseCalls } from './call';
import { modelClient } from './client';
import type { Endpoint } from './endpoint';
import { BAD_KEY_LEAD, isUnreachable, NO_CREDIT_LEAD, type Failure } from './failure';
import { blamesMaxTokens } from './request';
import { TEST_TIMEOUT_SECONDS } from './settings';
import {
  isNameOf,
  nearbyAddress,
  serverFacts,
  UNLISTED_LEAD,
  type ServerFacts,
} from './server-facts';

export interface Problem {
  readonly about: 'server' | 'address' | 'key' | 'model';
  readonly message: string;
}

export interface Inspection extends ServerFacts {
  /** What would stop a run. */
  readonly problem: Problem | null;
}

/**
 * When the model is sent one request of a few tokens. Only that can show an alias, a key without credit, or a field
 * that the server insists on. With `always`, any failure of that request is a problem, even one that may pass.
 */
export type TestCall = 'never' | 'if in doubt' | 'always';

type Fault = Pick<Failure, 'kind' | 'message' | 'status'>;

const API_PATH = /\/v\d\w{0,8}(\/openai)?$|\?/;
const NO_CHAT_API = /^The endpoint(?: answered 40[45]|'s answer is not)/;

/** A key may be barred from the list of models and still be good for them, so 403 proves nothing. */
function blockerIn(fault: Fault | undefined): Problem | null {
  if (fault?.kind !== 'fatal') return null;
  const { message, status } = fault;
  if (status === 402 || [NO_CREDIT_LEAD, BAD_KEY_LEAD].some((lead) => message.startsWith(lead)))
    return { about: 'key', message };
  return isUnreachable(fault) ? { about: 'server', message } : null;
}

/** It is sent as a run's requests are. Its few max tokens may be spent on reasoning or be refused, which proves no fault. */
async function testCallFault(endpoint: Endpoint, key: string | null): Promise<Fault | undefined> {
  const ask = modelClient({ ...endpoint, maxTokens: 16, attempts: 1 }, key);
  try {
    await ask(
      { role: 'test', messages: [{ role: 'user', content: 'Say OK.' }] },
      { calls: looseCalls(), signal: new AbortController().signal },
    );
    return undefined;
  } catch (error) {
    if (!(error instanceof EndpointError)) throw error;
    const isOurs =
      error.kind === 'truncated' || (error.kind === 'rejected' && blamesMaxTokens(error.message));
    return isOurs ? undefined : error;
  }
}

function offerOf(model: string, models: readonly string[]): string {
  const more = models.length > 5 ? ' and more' : '';
  return didYouMean(model, models) || ` It lists ${models.slice(0, 5).join(', ')}${more}.`;
}

function wrongAddress({ baseUrl }: Endpoint, nearby: string): Problem {
  return { about: 'address', message: `${baseUrl} serves no chat API. Did you mean ${nearby}?` };
}

export async function inspectEndpoint(
  endpoint: Endpoint,
  key: string | null,
  testCall: TestCall,
): Promise<Inspection> {
  const { baseUrl, model } = endpoint;
  const { failure, ...told } = await serverFacts(endpoint, key);
  // A run keeps its warnings beside its results for good, and a list that failed once has no bearing on those.
  const warnings = told.warnings.filter(
    (text) => testCall !== 'if in doubt' || !text.startsWith(UNLISTED_LEAD),
  );
  const facts = { ...told, warnings };
  const { models, profile } = facts;
  const blocker = blockerIn(failure);
  // Some providers refuse to list their models to a key that is good for chat.
  const isListRefused = failure?.status === 401 && models.length === 0;
  if (testCall === 'never' || (blocker && !(isListRefused && model)))
    return { ...facts, problem: blocker };

  const hasNoList = models.length === 0 && [undefined, 404, 405].includes(failure?.status);
  const lookNearby = async (): Promise<string | undefined> =>
    hasNoList && failure?.kind !== 'transient' ? nearbyAddress(endpoint) : undefined;
  // Many a good address lists no models, so one that ends as an API's does is doubted only if its test call fails.
  const nearby = model && API_PATH.test(baseUrl) ? undefined : await lookNearby();
  if (!model) return { ...facts, problem: nearby ? wrongAddress(endpoint, nearby) : null };
  const isUnlisted = models.length > 0 && !models.some((name) => isNameOf(model, name));
  if (testCall !== 'always' && !isUnlisted && !isListRefused && !nearby)
    return { ...facts, problem: null };

  const timeoutSeconds = testCall === 'always' ? endpoint.timeoutSeconds : TEST_TIMEOUT_SECONDS;
  const fault = await testCallFault({ ...endpoint, profile, timeoutSeconds }, key);
  const right = NO_CHAT_API.test(fault?.message ?? '') && (nearby ?? (await lookNearby()));
  function problemIn({ kind, message }: Fault): Problem | null {
    if (right) return wrongAddress(endpoint, right);
    if (isUnlisted && kind !== 'transient') {
      const unserved = `${baseUrl} does not serve "${model}".${offerOf(model, models)}`;
      return { about: 'model', message: `${unserved} ${message}` };
    }
    return testCall === 'always' ? { about: kind === 'fatal' ? 'model' : 'server', message } : null;
  }
  const problem = fault ? (blockerIn(fault) ?? problemIn(fault)) : null;
  const unlisted = `${baseUrl} does not list "${model}", and may answer with another model.${offerOf(model, models)}`;
  return {
    ...facts,
    problem,
    warnings: [...facts.warnings, ...(isUnlisted && !problem ? [unlisted] : [])],
  };
}
