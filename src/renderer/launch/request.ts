/** From the new-run form's values to a request. The service checks it. */
import { InputError } from '../../base/errors';
import { capitalised } from '../../base/format';
import { roleSetting } from '../../records/settings/role-setting';
import type { DesignOutline } from '../../service/designs/views';
import { defaultPrompt, isSamePrompt, rolesInUse } from '../shared/design-facts';
import { designDraftOf, type Draft } from './draft';
import { readEndpoint, type EndpointDraft } from './endpoint-draft';
import { readEntries, readNumber, type Settings } from './entries';
import { layoutOf } from './layout';

/** The shared endpoint, and then that of each role which is shown with its own. */
export function shownEndpoints(
  designs: readonly DesignOutline[],
  draft: Draft,
): { endpoint: EndpointDraft; role?: string }[] {
  const { design, roles } = layoutOf(designs, draft);
  if (!design.isPaid) return [];
  const { endpoints } = designDraftOf(draft, design);
  return [
    { endpoint: draft.kind === 'study' ? { ...draft.endpoint, model: '' } : draft.endpoint },
    ...roles.flatMap(({ name }) => {
      const endpoint = endpoints[name];
      return endpoint ? { endpoint, role: name } : [];
    }),
  ];
}

function shortNameOf(models: readonly string[]): string {
  return models.map((model) => model.split('/').at(-1)).join('+');
}

/** Each line of a study's field, as one model or as one for each role. */
export function modelLines(text: string): string[][] {
  return text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => line.split(' + ').map((model) => model.trim()));
}

/** A study names its runs by the last part of a model's name, so two that share it are given their whole names. */
function studyModels(design: DesignOutline, text: string): Settings[] {
  const roles = rolesInUse(design, () => []).map(({ name }) => name);
  const lines = modelLines(text);
  if (lines.length === 0) throw new InputError('A study needs at least one model.', 'models');
  return lines.map((models) => {
    if (models.length > 1 && models.length !== roles.length)
      throw new InputError(
        `"${models.join(' + ')}" names ${models.length} models, and this design has only ${roles.map(capitalised).join(' and ')}.`,
        'models',
      );
    const fields = models.length > 1 ? roles.map((role) => roleSetting(role, 'model')) : ['model'];
    const isAmbiguous = lines.some(
      (other) => other !== models && shortNameOf(other) === shortNameOf(models),
    );
    return {
      ...Object.fromEntries(fields.map((field, place) => [field, models[place]])),
      ...(isAmbiguous && { name: models.join('+').replaceAll('/', '-') }),
    };
  });
}

/** For the route of the draft's kind. It throws for text that cannot be read. */
export function requestOf(designs: readonly DesignOutline[], draft: Draft, name: string): Settings {
  const { design, isAdaptive, preset, repeats, episodes, own, requests, caps, probes, roles } =
    layoutOf(designs, draft);
  const common = {
    name,
    ...(isAdaptive
      ? {
          adaptive: draft.adaptive,
          budget: draft.budget.trim() ? readNumber(draft.budget, 'budget') : undefined,
        }
      : { tasks: draft.tasks.trim() || undefined }),
    ...readEntries(
      [...(repeats ? [repeats] : []), ...episodes, ...requests, ...caps],
      draft.entries,
    ),
  };
  if (draft.kind === 'hand') return common;

  const { entries, prompts } = designDraftOf(draft, design);
  const endpoints = shownEndpoints(designs, draft).flatMap(({ endpoint, role }) =>
    Object.entries(readEndpoint(designs, endpoint, role)),
  );
  const edited = roles.flatMap((role) => {
    const prompt = prompts[role.name];
    return prompt === undefined || isSamePrompt(prompt, defaultPrompt(role))
      ? []
      : [[roleSetting(role.name, 'prompt'), prompt] as const];
  });
  const agent = {
    ...common,
    agent: design.name,
    ...readEntries([...own, ...probes], entries),
    ...Object.fromEntries([...endpoints, ...edited]),
  };
  return draft.kind === 'study'
    ? { ...agent, models: studyModels(design, draft.models), presets: preset && draft.presets }
    : { ...agent, ...readEntries(preset ? [preset] : [], entries) };
}
