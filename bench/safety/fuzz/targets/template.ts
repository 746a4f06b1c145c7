import { PRESETS } from '../../../../src/agents/llm/presets';
import { DEFAULT_PROMPTS } from '../../../../src/agents/llm/settings';
import { fill, VARIABLES } from '../../../../src/agents/llm/template';
import { PROBE_NAMES } from '../../../../src/models/call';
import { checkedTemplate } from '../../../../src/service/runs/llm-settings';
import { corruptBytes } from '../corrupt-bytes';
import { pick } from '../damage';
import { editValue } from '../edit-value';
import { textOf } from '../oddities';
import { readThenUse, type Target } from '../target';

/** Each as a list of its variables, braces, dividers and the text between them. */
const PIECES = PROBE_NAMES.map((probe) => DEFAULT_PROMPTS[probe].split(/(\{\{|\}\}|\n)/));

/** As a request's schema has it. */
const LONGEST = 200_000;

export const template: Target = () => (damage, note) => {
  const probe = pick(PROBE_NAMES, damage.document);
  note(probe);
  const pieces = [editValue(pick(PIECES, damage.document), damage.edits, PIECES, note)].flat();
  const whole = pieces.map((piece) => (typeof piece === 'string' ? piece : textOf(piece))).join('');
  const text = corruptBytes(whole, damage.corruptions, note).toString().slice(0, LONGEST);
  const fields = Object.keys(VARIABLES[probe]).map(
    (name, index) => [name, (damage.variant >> index) % 4 === 0 ? null : '$& {{room}}'] as const,
  );
  return readThenUse(
    () => checkedTemplate(text, probe, pick(PRESETS, damage.variant)),
    (checked) => fill(checked, Object.fromEntries(fields)),
  );
};
