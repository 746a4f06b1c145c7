import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { AGENT_NAMES, designOf } from '../../agents/registry';
import { readForm } from '../../authoring/file-forms';
import { readJson, refusalOf } from '../../authoring/json-document';
import { selectionFrom } from '../../authoring/select-tasks';
import { oneOf } from '../../authoring/spelling';
import { pathFrom, readText, shippedIn } from '../../authoring/text-file';
import { InputError, type Fault } from '../../base/errors';
import type { Setting } from '../../base/setting';
import { PACKAGE_ROOT } from '../../host/paths';
import { roleSetting } from '../../records/settings/role-setting';
import type { SomeSettings } from '../../records/settings/schema';
import { DESIGN_SETTINGS, MODEL_SETTINGS, ROLE_NAMES } from '../../records/settings/table';
import { studySchema, type Study } from './study';

const STUDIES_FOLDER = join(PACKAGE_ROOT, 'studies');

const SPELLINGS = {
  presets: oneOf(Object.keys(DESIGN_SETTINGS.preset.choices)),
  agent: oneOf(AGENT_NAMES),
  ...Object.fromEntries(
    Object.entries<Setting>(MODEL_SETTINGS)
      .filter(([, { input }]) => input === 'choice')
      .map(([name, { choices = {} }]) => [name, oneOf(Object.keys(choices))]),
  ),
};

export function shippedStudies(): string[] {
  return shippedIn(STUDIES_FOLDER);
}

function isBuiltIn(role: string, version: string): boolean {
  return AGENT_NAMES.some((agent) =>
    Object.hasOwn(designOf({ agent }).roles?.[role]?.prompts ?? {}, version),
  );
}

/** In a file or on the command line a prompt is a path, or else a built-in version. The API takes the file's text. */
export function withPromptTexts<Settings extends SomeSettings>(
  settings: Settings,
  folder = '.',
): Settings {
  const texts = ROLE_NAMES.flatMap((role) => {
    const name = roleSetting(role, 'prompt');
    const written = settings[name];
    if (written === undefined) return [];
    const path = folder === '.' ? written : pathFrom(folder, written);
    return isBuiltIn(role, written) && !existsSync(path) ? [] : [[name, readText(path)] as const];
  });
  return { ...settings, ...Object.fromEntries(texts) };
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
    ...(study.only !== undefined && { only: selectionFrom(folder, study.only) }),
  };
}
