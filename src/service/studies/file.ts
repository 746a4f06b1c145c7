import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { PRESETS } from '../../agents/llm/presets';
import { readForm } from '../../authoring/file-forms';
import { readJson, refusalOf } from '../../authoring/json-document';
import { selectionFrom } from '../../authoring/select-tasks';
import { oneOf } from '../../authoring/spelling';
import { pathFrom, readText } from '../../authoring/text-file';
import { InputError, type Fault } from '../../base/errors';
import { PACKAGE_ROOT } from '../../host/paths';
import { PROBE_NAMES, probeField } from '../../models/call';
import { PROFILE_NAMES, REPLY_FORMATS } from '../../models/endpoint';
import { studySchema, type Study } from './study';

const STUDIES_FOLDER = join(PACKAGE_ROOT, 'studies');

const SPELLINGS = {
  presets: oneOf(PRESETS),
  replyFormat: oneOf(REPLY_FORMATS),
  ...Object.fromEntries(
    ['profile', ...PROBE_NAMES.map((probe) => probeField(probe, 'profile'))].map((key) => [
      key,
      oneOf(PROFILE_NAMES),
    ]),
  ),
};

export function shippedStudies(): string[] {
  return readdirSync(STUDIES_FOLDER).map((file) => basename(file, '.json'));
}

/** In a file or on the command line a prompt is a path. In a request it is the text. */
export function withPromptTexts<
  Fields extends Partial<Pick<Study, 'perceptionPrompt' | 'memoryPrompt' | 'planningPrompt'>>,
>(fields: Fields, folder = '.'): Fields {
  const texts = PROBE_NAMES.map((probe) => probeField(probe, 'prompt')).flatMap((key) => {
    const path = fields[key];
    return path === undefined
      ? []
      : [[key, readText(folder === '.' ? path : pathFrom(folder, path))] as const];
  });
  return { ...fields, ...Object.fromEntries(texts) };
}

/** `reference` is a file's path or a shipped study's name. Paths within a file start from its folder. */
export function readStudy(reference: string): Study {
  const isShipped = shippedStudies().includes(reference);
  if (!isShipped && !existsSync(reference))
    throw new InputError(
      `${reference}: There is no such file. The shipped studies are ${shippedStudies().join(', ')}.`,
    );
  const file = isShipped ? join(STUDIES_FOLDER, `${reference}.json`) : reference;
  const folder = resolve(dirname(file));

  const document = readJson(file);
  const faults: Fault[] = [];
  const schema = studySchema.extend({
    name: studySchema.shape.name.default(basename(file, extname(file))),
  });
  const study = readForm({ noun: 'study', schema, values: SPELLINGS }, document.value, faults);
  if (!study) throw refusalOf(faults, document.explain);
  return {
    ...withPromptTexts(study, folder),
    models: study.models.map((entry) => withPromptTexts(entry, folder)),
    tasks: selectionFrom(folder, study.tasks),
  };
}
