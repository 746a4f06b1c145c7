/** A form is a design with its settings and prompts: how training data asks for an action, and how it answers. */
import { isDeepStrictEqual } from 'node:util';
import type { AgentSpec } from '../../agents/design';
import { implementationOf } from '../../agents/player';
import {
  AGENT_NAMES,
  DEFAULT_FORM,
  designOf,
  EXTERNAL,
  isPlayedByProtocol,
} from '../../agents/registry';
import { clipped, InputError } from '../../base/errors';
import { memo } from '../../base/memo';
import { specOf, type RunRow } from '../../records/run';
import { agentSpecOf } from '../../records/settings/freeze';
import { runSettingsSchema } from '../../records/settings/schema';
import type { Connection } from '../../store/connection';
import { getRun } from '../../store/lookup';
import { requireSameRules } from '../execution/rules-version';
import type { DatasetOptions } from './requests';

export interface Form {
  readonly spec: AgentSpec;
  /** The run was played in it, so its stored calls are the prompts and replies. */
  readonly isOwn: boolean;
}

function hasPrompts(run: { readonly agent: string }): boolean {
  return designOf(run).roles !== undefined;
}

function designFor(runs: readonly RunRow[], design: string | undefined): string {
  const known = [...AGENT_NAMES.filter((agent) => hasPrompts({ agent })), EXTERNAL];
  if (design !== undefined) {
    if (known.some((name) => name === design)) return design;
    throw new InputError(
      `"${clipped(design)}" is no design with prompts. Choose from ${known.join(', ')}.`,
      'design',
    );
  }
  const [own = DEFAULT_FORM, other] = new Set(runs.filter(hasPrompts).map(({ agent }) => agent));
  if (other === undefined) return own;
  throw new InputError(
    `The runs are of the designs ${own} and ${other}, and a file holds one. Choose whose prompts to write (--design).`,
    'design',
  );
}

function formLike(model: RunRow, run: RunRow): Form {
  if (!hasPrompts(model)) throw new InputError(`"${model.name}" has no prompts.`, 'like');
  const [wanted, own] = [specOf(model), specOf(run)];
  const [a, b] = [wanted, own].map(({ agent, options, templates }) => [
    agent,
    { ...options, cache: false },
    templates,
  ]);
  return isDeepStrictEqual(a, b) ? { spec: own, isOwn: true } : { spec: wanted, isOwn: false };
}

function formOfDesign(agent: string, run: RunRow): Form {
  if (run.agent === agent) return { spec: specOf(run), isOwn: true };
  if (isPlayedByProtocol({ agent }))
    throw new InputError(
      `No outside agent played "${run.name}", so it reported no calls.`,
      'design',
    );
  // No request is sent, but a spec must name a model.
  const settings = runSettingsSchema.parse({ name: 'form', agent, model: 'none' });
  return { spec: agentSpecOf(settings), isOwn: false };
}

async function requireWritable(run: RunRow, { spec }: Form): Promise<void> {
  requireSameRules(run);
  if (isPlayedByProtocol(spec))
    throw new InputError(
      "The expert's actions cannot be written in an outside agent's prompts. Choose a built-in design.",
      'design',
    );
  if (!(await implementationOf(spec)).writeAnswer)
    throw new InputError(
      `The ${spec.agent} design has no writeAnswer, so it cannot write replies.`,
      'design',
    );
}

/** Each run's form, checked before any row is written. `addsActions` says that some replies are not the run's own. */
export async function formsOf(
  db: Connection,
  runs: readonly RunRow[],
  { design, like }: DatasetOptions,
  addsActions: boolean,
): Promise<(run: RunRow) => Form> {
  if (design !== undefined && like !== undefined)
    throw new InputError('Give --design or --like, and not both.', 'like');
  const agent = like === undefined ? designFor(runs, design) : '';
  const formOf = memo((run: RunRow) =>
    like === undefined ? formOfDesign(agent, run) : formLike(getRun(db, like), run),
  );
  for (const run of runs) {
    // A repair or an aid puts ground truth into a fork's prompts.
    if (run.origin !== null)
      throw new InputError(
        `"${run.name}" holds forks, whose prompts may have been helped. Export the run that they came from: dpo uses its forks.`,
      );
    if (addsActions || !formOf(run).isOwn) await requireWritable(run, formOf(run));
  }
  return formOf;
}
