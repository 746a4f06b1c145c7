/** A study: models × presets × tasks × repeats. Each model with each preset is one run. */
import { z } from 'zod';
import { PRESETS } from '../../agents/llm/presets';
import { overlay, yieldTo } from '../../records/overlay';
import {
  capFields,
  modelFields,
  playFields,
  runNameSchema,
  type RunRequest,
} from '../../records/settings';

const { model: _, ...sharedFields } = modelFields;

/** An entry's fields win over the study's. `name` stands for it in its runs' names. */
const entrySchema = z.preprocess(
  (entry: string | ({ name?: string } & z.input<z.ZodObject<typeof modelFields>>)) =>
    typeof entry === 'string' ? { model: entry } : entry,
  z
    .strictObject({ name: runNameSchema.optional(), ...modelFields })
    .refine(
      ({ model, memoryModel, planningModel }) => model ?? (memoryModel && planningModel),
      'Expected a model, or a memoryModel and a planningModel',
    ),
);

export const studySchema = z.strictObject({
  name: runNameSchema.max(60),
  description: z.string().max(2000).optional(),
  models: z.array(entrySchema).min(1).max(100),
  presets: z.array(z.enum(PRESETS)).min(1).default(['full']),
  ...playFields,
  ...sharedFields,
  ...capFields,
});

export type Study = z.output<typeof studySchema>;

type Entry = Study['models'][number];

function nameOf({ name, model, memoryModel = model, planningModel = model }: Entry): string {
  const short = (full = ''): string => full.split('/').at(-1) ?? '';
  return name ?? [...new Set([short(memoryModel), short(planningModel)])].join('+');
}

export function cellsOf({ name, description: _, models, presets, ...shared }: Study): RunRequest[] {
  return models.flatMap((entry) =>
    presets.map((preset) => {
      const cell: RunRequest = {
        ...overlay(shared, entry),
        name: `${name}/${nameOf(entry)}/${preset}`,
        agent: 'llm',
        preset,
      };
      return Object.fromEntries(
        Object.entries(cell).filter(([key]) => preset === 'vlm' || !key.startsWith('perception')),
      ) as RunRequest;
    }),
  );
}

/** A flag wins over the file, and over each of its models. `models` take the place of the file's. */
export function underFlags(
  study: Study,
  flags: Partial<Omit<Study, 'models'>>,
  models?: readonly string[],
): Study {
  return {
    ...overlay(yieldTo(study, flags, false), flags),
    models:
      models?.map((model) => ({ model })) ??
      study.models.map((entry) => yieldTo(entry, flags, true)),
  };
}
