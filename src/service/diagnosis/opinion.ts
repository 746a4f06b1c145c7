import { unmetClauses } from '../../analysis/diagnosis/shortfall';
import { isFailure } from '../../analysis/outcome';
import { InputError } from '../../base/errors';
import { EndpointError, looseCalls, totalTokens, type Answer } from '../../models/call';
import { checkedEndpoint } from '../../models/endpoint';
import type { EndpointSettings } from '../../models/settings';
import { getEpisode, getRun } from '../../store/lookup';
import { insertOpinion } from '../../store/opinions';
import { interactiveClient } from '../endpoints/interactive-client';
import { storedTrace } from '../episodes/stored-trace';
import { listModes } from '../labelling/modes';
import type { Workspace } from '../workspace/workspace';
import { opinionQuestion, readOpinion, type CaseFile } from './opinion-prompt';
import type { OpinionAnswer } from './views';

export async function secondOpinion(
  { db, keys }: Workspace,
  reference: string,
  settings: EndpointSettings,
): Promise<OpinionAnswer> {
  const episode = getEpisode(db, reference);
  if (!isFailure(episode.outcome) || episode.steps === 0)
    throw new InputError('Only a failure that took a step can be judged.', 'episode');
  if (!settings.model) throw new InputError('A second opinion needs a model.', 'model');
  const endpoint = checkedEndpoint(settings);
  const ask = await interactiveClient(endpoint, keys);

  const trace = storedTrace(db, getRun(db, episode.run), episode);
  const file: CaseFile = {
    instruction: episode.instruction,
    modes: listModes(db),
    unmet: unmetClauses(trace).map(({ text }) => text),
    steps: trace.steps.map((step) => ({ ...step, messages: step.after.challenge?.messages })),
  };
  const calls = looseCalls();
  const refused = (why: string): OpinionAnswer => ({
    opinion: null,
    refusal: `${endpoint.model} gave no opinion. ${why}`,
  });
  let answer: Answer;
  try {
    answer = await ask(opinionQuestion(file, endpoint), {
      calls,
      signal: new AbortController().signal,
    });
  } catch (error) {
    if (!(error instanceof EndpointError)) throw error;
    if (error.kind === 'fatal') throw new InputError(error.message);
    return refused(error.message);
  }
  const reading = readOpinion(answer, file);
  if (typeof reading === 'string') return refused(reading);
  const opinion = {
    model: endpoint.model,
    ...reading,
    tokens: totalTokens(calls.made),
    createdAt: new Date().toISOString(),
  };
  insertOpinion(db, episode.id, opinion);
  return { opinion, refusal: null };
}
