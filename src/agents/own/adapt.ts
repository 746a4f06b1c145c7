/** A user's probes in the place of an agent's. They get JSON and give JSON, in any language alike. */
import { basename } from 'node:path';
import { z } from 'zod';
import { formatPath, InputError, messageOf } from '../../base/errors';
import { EndpointError } from '../../models/call';
import { readCommand } from '../../sim/actions/command';
import { asPastStep, type Json, type Turn } from '../agent';
import { PROBE_NAMES, type ProbeName } from '../probe-names';
import type { Percept, Probes, Recollection, Replace } from '../probes';
import { callSchema, toCalls, UNREADABLE_USAGE, unreadableUsage } from '../reported-calls';
import { requireUnchanged } from './locate';
import { METHODS, type OwnProbes } from './own-probes';
import { ProbePool } from './pool';

const calls = z.array(callSchema).default([]);
const text = z.string().max(20_000).nullable().default(null);

const ANSWERS = {
  perception: z.strictObject({ objects: z.array(z.string()), calls }),
  memory: z.strictObject({ summary: text, targetRoom: text, state: z.json().default(null), calls }),
  planning: z.strictObject({
    action: z.string().nullable(),
    target: z.union([z.string(), z.number()]).nullish(),
    calls,
  }),
};

/** The agent's state: the user's Memory's, beside that of the rules which their planner needs. */
const notesSchema = z.object({ own: z.json(), rules: z.json() });

function inputOf(turn: Turn, probe: ProbeName, draw: number, percept: Percept): object {
  return {
    observation: { ...turn.observation, visible: percept },
    history: turn.history.map(asPastStep),
    seed: Math.floor(turn.random(`${probe} ${draw}`)() * 2 ** 31),
  };
}

/** Loads the probes, or throws an `InputError`. They are unloaded when `until` is aborted. */
export async function loadOwnProbes(own: OwnProbes, until: AbortSignal): Promise<Replace> {
  const pools = new Map<ProbeName, ProbePool>();
  until.addEventListener('abort', () => pools.forEach((pool) => pool.close()));
  for (const probe of PROBE_NAMES) {
    const source = own[probe];
    if (!source) continue;
    requireUnchanged(source);
    const pool = new ProbePool(source, METHODS[probe]);
    pools.set(probe, pool);
    await pool.warm(until).catch((error: unknown) => {
      throw new InputError(`${source.file} cannot be loaded. ${messageOf(error)}`, `${probe}Probe`);
    });
  }

  /** A fault in the user's code is not the agent's failure. It pauses the run, as an endpoint's would. */
  async function ask<Answer extends { calls: z.output<typeof calls> }>(
    probe: ProbeName,
    schema: z.ZodType<Answer>,
    turn: Turn,
    input: object,
  ): Promise<Answer> {
    const fault = (why: string): EndpointError =>
      new EndpointError(
        'fatal',
        `The ${probe} probe in ${basename(own[probe]?.file ?? '')} failed. ${why}`.slice(0, 2000),
      );
    turn.calls.permit();
    const given = await pools
      .get(probe)
      ?.ask(input, turn.signal)
      .catch((error: unknown) => {
        turn.signal.throwIfAborted();
        throw fault(messageOf(error));
      });
    const { data, error } = schema.safeParse(given);
    if (!data)
      throw fault(
        error?.issues
          .map(({ path, message }) => `${formatPath(['answer', ...path])}: ${message}`)
          .join('\n') ?? '',
      );
    for (const usage of data.calls.flatMap((call) => unreadableUsage(call) ?? []))
      turn.calls.notice(`The ${probe} probe: ${UNREADABLE_USAGE}`, usage);
    const earlier = turn.calls.stored(probe).length;
    // Asked for together, they share one commit.
    await Promise.all(
      toCalls(data.calls.map((each) => ({ ...each, probe }))).map((call) =>
        turn.calls.record({ ...call, attempt: earlier + call.attempt }),
      ),
    );
    return data;
  }

  return <Recalled extends Recollection>(
    base: Probes<Recalled>,
    draw: number,
    needsRules: boolean,
  ): Probes<Recalled> => ({
    async perception(turn) {
      if (!own.perception) return base.perception(turn);
      const { visible, holding } = turn.observation;
      const { objects } = await ask(
        'perception',
        ANSWERS.perception,
        turn,
        inputOf(turn, 'perception', draw, visible),
      );
      return {
        percept: visible.filter(({ id }) => id === holding || objects.includes(id)),
        invented: [...new Set(objects)].filter((name) => !visible.some(({ id }) => id === name)),
      };
    },
    async memory(turn, percept) {
      if (!own.memory) return base.memory(turn, percept);
      // A fork that brings the probe in finds the rules' notes alone.
      const notes = notesSchema.safeParse(turn.state).data ?? { own: null, rules: turn.state };
      const rules = needsRules
        ? await base.memory({ ...turn, state: notes.rules }, percept)
        : undefined;
      const { summary, targetRoom, state } = await ask('memory', ANSWERS.memory, turn, {
        ...inputOf(turn, 'memory', draw, percept),
        state: notes.own,
      });
      const kept: Json = { own: state, rules: rules?.state ?? null };
      return { ...rules, summary, targetRoom, state: kept } as Recalled;
    },
    async planning(turn, percept, recollection) {
      if (!own.planning) return base.planning(turn, percept, recollection);
      const { summary, targetRoom } = recollection;
      const { action, target } = await ask('planning', ANSWERS.planning, turn, {
        ...inputOf(turn, 'planning', draw, percept),
        summary,
        targetRoom,
      });
      return readCommand(action, target);
    },
  });
}
