import { useQueries } from '@tanstack/react-query';
import type { RunSettings } from '../../records/settings/schema';
import type { RoleName } from '../../records/settings/table';
import type { DesignOutline, RoleOutline } from '../../service/designs/views';
import { queries } from '../api/client';
import { promptsIn } from '../launch/draft';
import { isSamePrompt } from '../shared/design-facts';
import { useDebounced } from '../ui/use-debounced';
import { useStoredTexts } from '../ui/use-preference';

export interface PromptDraft {
  readonly role: RoleOutline;
  readonly text: string;
  readonly isEdited: boolean;
  /** What the service finds wrong with it. They trail the typing by a moment. */
  readonly faults: readonly string[];
  /** Null goes back to the run's own. */
  readonly setText: (text: string | null) => void;
}

/** One for each role that the run used. Edits are stored, so that leaving the screen or closing the window loses none. */
export function usePromptDrafts(
  run: string,
  design: DesignOutline,
  settings: RunSettings,
): PromptDraft[] {
  const [stored, store] = useStoredTexts();
  const settled = useDebounced(stored, 300);
  const originals = promptsIn(design, settings);
  const used = design.roles.flatMap((role) => {
    const original = originals[role.name];
    return original === undefined ? [] : { role, original, key: `prompt ${run} ${role.name}` };
  });
  const checks = useQueries({
    queries: used.map(({ role, original, key }) =>
      queries.prompts.check.queryOptions({
        input: { run, probe: role.name as RoleName, prompt: settled[key] ?? original },
        gcTime: 0,
      }),
    ),
  });
  return used.map(({ role, original, key }, place) => {
    const text = stored[key] ?? original;
    return {
      role,
      text,
      isEdited: !isSamePrompt(text, original),
      faults: checks[place]?.data ?? [],
      setText: (next) => store(key, next),
    };
  });
}
