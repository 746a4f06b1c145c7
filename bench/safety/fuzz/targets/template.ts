import { PRESETS } from '../../../../src/agents/llm/presets';
import { AGENT_NAMES, designOf } from '../../../../src/agents/registry';
import { fill } from '../../../../src/agents/template';
import { checkedTemplate } from '../../../../src/records/settings/freeze';
import { corruptBytes } from '../corrupt-bytes';
import { pick } from '../damage';
import { editValue } from '../edit-value';
import { textOf } from '../oddities';
import { readThenUse, type Target } from '../target';

const ROLES = AGENT_NAMES.flatMap((agent) =>
  Object.entries(designOf({ agent }).roles ?? {}).map(([name, role]) => ({ ...role, agent, name })),
);

/** Each as a list of its variables, braces, dividers and the text between them. */
const PIECES = ROLES.map(
  ({ prompts }) =>
    Object.values(prompts)
      .at(-1)
      ?.split(/(\{\{|\}\}|\n)/) ?? [],
);

/** As a request's schema has it. */
const LONGEST = 200_000;

export const template: Target = () => (damage, note) => {
  const { agent, name: role, variables } = pick(ROLES, damage.document);
  note(`${agent} ${role}`);
  const options = { preset: pick(PRESETS, damage.variant) };
  const pieces = [editValue(pick(PIECES, damage.document), damage.edits, PIECES, note)].flat();
  const whole = pieces.map((piece) => (typeof piece === 'string' ? piece : textOf(piece))).join('');
  const text = corruptBytes(whole, damage.corruptions, note).toString().slice(0, LONGEST);
  const fields = Object.keys(variables).map(
    (name, index) => [name, (damage.variant >> index) % 4 === 0 ? null : '$& {{room}}'] as const,
  );
  return readThenUse(
    () => checkedTemplate({ agent, options }, role, text),
    (checked) => fill(checked, Object.fromEntries(fields)),
  );
};
