/** What a model is told when it is asked for a task: the paper's Appendix B, stage 2. */
import type { SceneGraph } from '../../sim/scene/graph';
import { SCENARIOS } from '../../sim/task/tiers';
import { TIER_RULES } from '../tier-rules';
import type { Proposal } from './proposal';

const FORM = `You write tasks for a household robot, in the home that is described below.

Reply with JSON only:
- "instruction": what a person would say to the robot.
- "wishes": how things must end. "objects" lists the classes of which any one will do. "place" is a class for on_top_of and inside, and otherwise null.
- "ordered": true only if the instruction says to do the wishes in that order.
- "explicit": the same request in plain words, or null if the instruction is plain already.

Use only classes of this home. What is to end off, closed or empty will be made to start as the opposite.
The wishes must accept every fair reading of the instruction, and no other.`;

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

export interface ProposalHints {
  /** A proposal by the rules, to show the form. */
  readonly example: Proposal | undefined;
  /** The latest instructions that were kept. */
  readonly kept: readonly string[];
  /** Why the last proposal was rejected. Its wording is left out, since a small model would copy it. */
  readonly fault: string | undefined;
}

export function briefFor(
  graph: SceneGraph,
  scenario: number,
  { example, kept, fault }: ProposalHints,
): { system: string; user: string } {
  const { name = '', tier = 'basic' } = SCENARIOS[scenario - 1] ?? {};
  const paragraphs = [
    kept.length > 0 && `These exist already:\n${kept.join('\n')}`,
    fault && `Your last task was rejected: ${fault.slice(0, 200)}`,
    example && `An example of the form:\n${JSON.stringify(example)}`,
    `Write one new task for the scenario "${name}", with other objects and in your own words. ${TIER_RULES[tier]}`,
  ];
  return {
    system: `${FORM}\n\n${describeHome(graph)}`,
    user: paragraphs.filter(Boolean).join('\n\n'),
  };
}
