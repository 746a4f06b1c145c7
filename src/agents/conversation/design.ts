/** What the designs that hold one conversation for a whole episode have in common. */
import type { SettingTable } from '../../base/setting';
import { ofRole, type Design, type Role } from '../design';
import { CACHE, WINDOW } from '../settings';
import { usesVariable, type Template } from '../template';
import { TASK_VARIABLES, VIEW_VARIABLES } from '../variables';

const SETTINGS = {
  window: { ...WINDOW, default: null, unset: 'all' },
  cache: CACHE,
} as const satisfies SettingTable;

const STEP_VARIABLES = {
  ...VIEW_VARIABLES,
  result: 'What came of its last action. Left out at the first step',
  summary: "A true summary, in an attribution's rerun, or a fork's edit. Otherwise left out",
};

function promptFaults({ system }: Template): string[] {
  return Object.keys(STEP_VARIABLES)
    .filter((name) => usesVariable({ system, user: '' }, name))
    .map(
      (name) =>
        `{{${name}}} changes from step to step, and the system message must not. Put it below the line of ---.`,
    );
}

type Shared = Pick<Design, 'isDeterministic' | 'isPaid' | 'isConversation' | 'repairs'> & {
  readonly settings: typeof SETTINGS;
  readonly roles: { readonly planning: Role };
};

/** The system part of a prompt opens the conversation, and its user part is the observation at each step. */
export function conversationDesign(prompts: Role['prompts']): Shared {
  return {
    isDeterministic: false,
    isPaid: true,
    isConversation: true,
    settings: SETTINGS,
    roles: {
      planning: { prompts, variables: { ...TASK_VARIABLES, ...STEP_VARIABLES }, promptFaults },
    },
    // It is told all that is in view, and predicts no room.
    repairs: ({ templates }) => ({
      intent: 'replaces',
      ...(usesVariable(ofRole(templates, 'planning'), 'summary') && { memory: 'adds' }),
    }),
  };
}
