import { describeSide, pairLink, type Flip, type Flips } from '../analysis/flips';
import { formatNumber } from '../base/format';
import { table } from './output';

function flipTable(title: string, flips: readonly Flip[]): string[] {
  if (flips.length === 0) return [];
  const rows = table(flips, [
    { title: 'Task', value: ({ task }) => task, width: 24 },
    { title: 'A', value: ({ a }) => describeSide(a) },
    { title: 'B', value: ({ b }) => describeSide(b) },
    { title: 'Link', value: ({ a, b }) => pairLink(a.episode.slice(0, 8), b.episode.slice(0, 8)) },
    { title: 'Instruction', value: ({ instruction }) => instruction, width: 44 },
  ]);
  return [`${title} (${formatNumber(flips.length)})\n${rows}`];
}

/** Empty if no task flipped. */
export function flipsText({ onlyA, onlyB }: Flips): string {
  const tables = [...flipTable('Worse in B', onlyA), ...flipTable('Better in B', onlyB)];
  if (tables.length === 0) return '';
  return `${tables.join('\n\n')}\n\nTo see a task's two episodes side by side: prism open "LINK"`;
}
