/** A run's settings: what the user asks for. What a run then freezes is its spec. */
import { z } from 'zod';
import { PROBE_NAMES } from '../../agents/probe-names';
import { AGENT_NAMES, designOf } from '../../agents/registry';
import { capitalised } from '../../base/format';
import { defaultedShape, optionalShape, toStored } from '../../base/setting';
import { ADAPTIVE_SETTINGS, adaptiveFaults } from './adaptive';
import { roleSetting } from './role-setting';
import {
  AMENDABLE_SETTINGS,
  CAP_SETTINGS,
  EPISODE_SETTINGS,
  MODEL_SETTINGS,
  OWN_PROBE_SETTINGS,
  rolesInUse,
  runNameSchema,
  SERVING_SETTINGS,
  settingsOfRoles,
  takesSetting,
} from './table';

export const episodeShape = defaultedShape(EPISODE_SETTINGS);
export const capShape = optionalShape(CAP_SETTINGS);
export const modelShape = optionalShape(MODEL_SETTINGS);
export const ownProbeShape = optionalShape(OWN_PROBE_SETTINGS);
const amendmentShape = { ...capShape, ...optionalShape(AMENDABLE_SETTINGS) };
const servingShape = optionalShape(SERVING_SETTINGS);
export const resumeShape = { ...amendmentShape, ...servingShape };

const shardSchema = z
  .string()
  .regex(/^[1-9]\d{0,3}\/[1-9]\d{0,3}$/, 'Expected a part and the number of parts, such as 2/8')
  .refine(
    (text) => Number(text.split('/')[0]) <= Number(text.split('/')[1]),
    'The part is past the number of parts',
  );

const agentShape = { ...ownProbeShape, ...modelShape, ...capShape };

const uncheckedSchema = z.strictObject({
  name: runNameSchema,
  agent: z.enum(AGENT_NAMES),
  /** The run by whose outcomes the tasks were chosen, if they were. */
  chosenFrom: runNameSchema.optional(),
  shard: shardSchema.optional(),
  ...optionalShape(ADAPTIVE_SETTINGS),
  ...episodeShape,
  ...agentShape,
});

export type RunSettings = z.output<typeof uncheckedSchema>;

/** Some of a run's settings, such as a study's, a fork's or those of some flags. */
export type SomeSettings = Partial<Omit<RunSettings, 'name' | 'agent'>>;

export type Amendment = Pick<RunSettings, keyof typeof amendmentShape>;

export type Serving = z.output<z.ZodObject<typeof servingShape>>;

/** For a setting that was given to an agent which has no use for it. */
export function whoTakes(name: string): string {
  const takers = AGENT_NAMES.filter((agent) => takesSetting(agent, name));
  const who = `Only the ${new Intl.ListFormat('en-GB').format(takers)}`;
  if (name in OWN_PROBE_SETTINGS) return `${who} agents have probes to replace`;
  return `${who} ${takers.length === 1 ? 'agent uses' : 'agents use'} this`;
}

/** The settings that do not fit the design, or one another. */
function faultsOf(settings: RunSettings): [name: string, message: string][] {
  const { agent } = settings;
  const design = designOf(settings);
  const given = Object.entries(settings).flatMap(([name, value]) =>
    name in agentShape && value != null ? name : [],
  );
  const used = rolesInUse(agent, settings);
  const faults = given
    .filter((name) => !takesSetting(agent, name))
    .map((name): [string, string] => [name, whoTakes(name)]);

  for (const probe of PROBE_NAMES) {
    const name = roleSetting(probe, 'probe');
    const options = toStored(design.settings ?? {}, settings);
    const obstacle = given.includes(name) && design.whyNotReplaceable?.(probe, options);
    if (obstacle) faults.push([name, obstacle]);
  }
  if (!settings.model && used.some((role) => !given.includes(roleSetting(role, 'model'))))
    faults.push(['model', `The ${agent} agent needs a model`]);
  for (const [role, { usedWith }] of Object.entries(design.roles ?? {})) {
    if (!usedWith || used.includes(role)) continue;
    for (const name of given.filter((each) => each in settingsOfRoles([role])))
      faults.push([
        name,
        `Only the ${usedWith.value} ${usedWith.setting} has a model for ${capitalised(role)}`,
      ]);
  }
  return faults;
}

export const runSettingsSchema = uncheckedSchema.superRefine((settings, context) => {
  for (const [name, message] of [...faultsOf(settings), ...adaptiveFaults(settings)])
    context.addIssue({ code: 'custom', path: [name], message });
});
