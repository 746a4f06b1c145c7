import { useQueries } from '@tanstack/react-query';
import type { RoleName } from '../../records/settings/table';
import type { DesignOutline, RoleOutline } from '../../service/designs/views';
import { queries } from '../api/client';
import { isSamePrompt, promptVersion } from '../shared/design-facts';
import { useDebounced } from '../ui/use-debounced';
import { useStoredTexts } from '../ui/use-preference';

export interface PromptDraft {
  readonly role: RoleOutline;
  readonly text: string;
  readonly isEdited: boolean;
  /** What the service finds wrong with it. They trail the typing by a moment. */
  readonly faults: readonly string[];
  readonly setText: (text: string) => void;
  /** Puts another text in the editor, and sets the user's own aside. Null is the run's prompt. */
  readonly replace: (text: string | null) => void;
  /** The user's text that was replaced last. */
  readonly setAside: string | null;
}

/** One for each role that the run used. Edits are stored, so that leaving the screen or closing the window loses none. */
export function usePromptDrafts(
  run: string,
  design: DesignOutline,
  originals: Readonly<Record<string, string>>,
): PromptDraft[] {
  const [stored, store] = useStoredTexts();
  const settled = useDebounced(stored, 300);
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
    const isEdited = !isSamePrompt(text, original);
    const asideKey = `${key} set aside`;
    const setAside = stored[asideKey] ?? null;
    return {
      role,
      text,
      isEdited,
      faults: checks[place]?.data ?? [],
      setText: (next) => store(key, next),
      replace(next) {
        if (isEdited && !promptVersion(role, text)) store(asideKey, text);
        store(key, next);
      },
      setAside: setAside === text ? null : setAside,
    };
  });
}
