import type { ReactNode } from 'react';
import { plural } from '../../base/format';
import type { Task } from '../../sim/task/task';
import { useStoredText } from '../ui/use-preference';

/** In characters: about what the heading's lines hold. */
const LONGEST = 280;

/** A challenge task's instruction may run to pages, which the Told pane shows. */
export function InstructionHeading({ task }: { readonly task: Task }): ReactNode {
  const [, setPane] = useStoredText('pane');
  const { instruction, tier, rules = [] } = task;
  if (tier !== 'challenge' || instruction.length <= LONGEST)
    return <h1 title={instruction}>{instruction}</h1>;
  return (
    <div className="long-instruction">
      <h1>{instruction.slice(0, 2 * LONGEST).toWellFormed()}</h1>
      <button type="button" className="link" onClick={() => setPane('told')}>
        Read all of it{rules.length > 0 && `, with its ${plural(rules.length, 'rule')}`}
      </button>
    </div>
  );
}
