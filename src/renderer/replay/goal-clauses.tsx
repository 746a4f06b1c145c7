import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClauseOutline } from '../../sim/goal/outline';

interface Props {
  readonly clauses: readonly ClauseOutline[];
  readonly goal: readonly ClauseOutline[];
  readonly met: readonly string[];
}

export function GoalClauses({ clauses, goal, met }: Props): ReactNode {
  const all = goal.flatMap((element) => [element, ...(element.alternatives?.flat() ?? [])]);
  const quoted = (id: string): string => `“${all.find((clause) => clause.id === id)?.text ?? id}”`;
  return (
    <ul className="clauses">
      {clauses.map(({ id, text, after, preserve, alternatives }) => (
        <li key={id}>
          {met.includes(id) ? (
            <CircleCheck className="toned good" role="img" aria-label="Met" />
          ) : (
            <Circle className="muted" role="img" aria-label="Not met" />
          )}
          <div>
            {text}
            {preserve && <small> true at the start, and needed at the end</small>}
            {after.length > 0 && <small> after {after.map(quoted).join(' and ')}</small>}
            {alternatives?.map((inner, index) => (
              <GoalClauses key={index} clauses={inner} goal={goal} met={met} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
