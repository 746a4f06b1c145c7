import { expect, it } from 'vitest';
import { openBench } from '../testing/bench';

it('lets other work go on between the pieces of an export', async () => {
  const { api, run } = await openBench();
  await run({ agent: 'random', name: 'long', tasks: 'R-7-02' });
  const order: string[] = [];
  for await (const piece of await api.transfer.export({
    runs: ['long'],
    format: 'jsonl',
    table: 'steps',
  })) {
    if (order.push(piece && 'piece') === 1) setImmediate(() => order.push('other work'));
  }
  expect(order.slice(0, 3)).toEqual(['piece', 'other work', 'piece']);
});
