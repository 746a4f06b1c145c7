/** What a model is told when it is asked for a task: the paper's Appendix B, stage 2. */
import type { SceneGraph } from '../../sim/scene/graph';
import { SCENARIOS } from '../../sim/task/tiers';
import { TIER_RULES } from '../tier-rules';

const FORM = `You write tasks for a household robot, in the home that is described below.

Reply with JSON only:
- "instruction": what a person would say to the robot.
- "wishes": how things must end. "objects" lists the classes of which any one will do. "place" is a class for on_top_of and inside, and otherwise null.
- "ordered": true only if the instruction says to do the wishes in that order.
- "explicit": the same request in plain words, or null if the instruction is plain already.

Use only classes of this home. What is to end off, closed or empty will be made to start as the opposite. The wishes must accept every fair reading of the instruction, and no other.`;

function describeHome({ rooms, objects }: SceneGraph): string {
  return rooms
    .map(({ id, adjacent }) => {
      const byAffordance = Map.groupBy(
        objects.filter(({ room }) => room === id),
        ({ affordance }) => affordance,
      );
      const lines = [...byAffordance].map(
        ([affordance, members]) =>
          `  ${affordance}: ${[...new Set(members.map((member) => member.class))].join(', ')}`,
      );
      return [`${id}, next to ${adjacent.join(', ')}`, ...lines].join('\n');
    })
    .join('\n');
}

/** `earlier` holds the latest proposals, each with why it was rejected if it was. */
export function briefFor(
  graph: SceneGraph,
  scenario: number,
  earlier: readonly string[],
): { system: string; user: string } {
  const { name = '', tier = 'basic' } = SCENARIOS[scenario - 1] ?? {};
  const history =
    earlier.length > 0
      ? `\n\nProposed already, so write something else:\n${earlier.join('\n')}`
      : '';
  return {
    system: `${FORM}\n\n${describeHome(graph)}`,
    user: `Write one task for the scenario "${name}". ${TIER_RULES[tier]}${history}`,
  };
}
