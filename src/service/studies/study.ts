/** A study: models × presets × tasks × repeats. Each model with each preset is one run, which is called a cell. */
import { z } from 'zod';
import { AGENT_NAMES, DEFAULT_AGENT, designOf } from '../../agents/registry';
import { InputError } from '../../base/errors';
import { without } from '../../base/objects';
import { givenOf } from '../../base/setting';
import { ENDPOINT_SETTINGS } from '../../models/settings';
import { endpointIn, layOver, withoutMoved } from '../../records/settings/layers';
import {
  capShape,
  episodeShape,
  modelShape,
  whoTakes,
  type RunSettings,
} from '../../records/settings/schema';
import {
  DESIGN_SETTINGS,
  MODEL_SETTINGS,
  rolesInUse,
  runNameSchema,
  settingsOfIdleRoles,
  takesSetting,
} from '../../records/settings/table';

const { preset: presetSchema, ...entryShape } = modelShape;
const { model: _, ...sharedShape } = entryShape;

const PAID = AGENT_NAMES.filter((agent) => designOf({ agent }).isPaid);

const NO_MODEL = 'Expected a model, or a memoryModel and a planningModel';

const agentSchema = z.enum(PAID).optional();

const entryObject = z.strictObject({
  name: runNameSchema.optional(),
  agent: agentSchema,
  ...entryShape,
});

/** An entry's settings win over the study's. `name` stands for it in its runs' names. */
const entrySchema = z.preprocess(
  (entry: string | z.input<typeof entryObject>) =>
    typeof entry === 'string' ? { model: entry } : entry,
  // An entry that names no design has the study's, which is checked once that is known.
  entryObject.refine(
    (entry) =>
      modelsIn(entry).length > 0 ||
      (!entry.agent && PAID.some((agent) => modelsIn({ ...entry, agent }).length > 0)),
    NO_MODEL,
  ),
);

export const studySchema = z.strictObject({
  name: runNameSchema.max(60),
  description: z.string().max(2000).optional(),
  agent: agentSchema,
  models: z.array(entrySchema).min(1).max(100),
  presets: z.array(presetSchema.unwrap()).min(1).default([DESIGN_SETTINGS.preset.default]),
  ...episodeShape,
  ...sharedShape,
  ...capShape,
});

export type Study = z.output<typeof studySchema>;

export const studyStartSchema = studySchema.extend({ skipUnserved: z.boolean().optional() });

export type StudyStart = z.output<typeof studyStartSchema>;

type Entry = z.output<typeof entryObject>;

/** The model of each role that is always used, or none if one of them has no model. */
function modelsIn(entry: Entry): string[] {
  const models = rolesInUse(entry.agent ?? DEFAULT_AGENT, {}).map(
    (role) => endpointIn(entry, role).model ?? entry.model,
  );
  return models.every((model) => model !== undefined) ? models : [];
}

function nameOf(entry: Entry): string {
  const short = modelsIn(entry).map((model) => model.split('/').at(-1));
  return entry.name ?? [...new Set(short)].join('+');
}

/** A study's setting reaches the designs that take it. One that reaches none is a mistake. */
function requireTaken(settings: object, agents: readonly string[]): void {
  const stray = Object.keys(givenOf(MODEL_SETTINGS, settings)).find(
    (name) => !agents.some((agent) => takesSetting(agent, name)),
  );
  if (stray) throw new InputError(`${stray}: ${whoTakes(stray)}.`, 'models');
}

export function cellsOf(study: Study): RunSettings[] {
  const { name, description: _, agent: usual = DEFAULT_AGENT, models, presets, ...shared } = study;
  const isAblation = presets.some((preset) => preset !== DESIGN_SETTINGS.preset.default);
  requireTaken(
    { ...shared, preset: isAblation ? presets : undefined },
    models.map(({ agent = usual }) => agent),
  );
  return models.flatMap((entry) => {
    const { agent = usual } = entry;
    if (modelsIn({ ...entry, agent }).length === 0) throw new InputError(`${NO_MODEL}.`, 'models');
    requireTaken(entry, [agent]);
    const untaken = Object.keys(MODEL_SETTINGS).filter((each) => !takesSetting(agent, each));
    return (takesSetting(agent, 'preset') ? presets : [undefined]).map((preset) => {
      const cell = {
        ...layOver(shared, entry),
        name: `${name}/${nameOf({ ...entry, agent })}/${preset ?? agent}`,
        agent,
        preset,
      };
      return without(cell, [...untaken, ...settingsOfIdleRoles(agent, cell)]);
    });
  });
}

/** A flag wins over the file, and over each of its models. `models` take the place of the file's. */
export function underFlags(
  study: Study,
  flags: Partial<Omit<Study, 'models'>>,
  models?: readonly string[],
): Study {
  const underThem = (entry: Entry): Entry => {
    // A model at an address of its own keeps what belongs to that address.
    const kept = (entry.baseUrl ?? entry.profile) ? Object.keys(ENDPOINT_SETTINGS) : [];
    const replaced = Object.keys(flags).filter((key) => key !== 'name' && !kept.includes(key));
    return without(withoutMoved(entry, flags), replaced);
  };
  return {
    ...layOver(withoutMoved(study, flags), flags),
    models: models?.map((model) => ({ model })) ?? study.models.map(underThem),
  };
}
