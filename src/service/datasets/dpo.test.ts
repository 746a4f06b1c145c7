import { expect, it } from 'vitest';
import { conversing, sentIn } from '../../models/testing/conversation';
import { scriptedEndpoint } from '../../models/testing/endpoint';
import { openExports, PLAN } from './testing/exports';

const DPO = { format: 'dpo' } as const;
const IDLE = Array<string>(17).fill('turn_left 0');
const reply = (content: string) => [{ role: 'assistant', content }];

async function failedAtStep3() {
  const bench = await openExports();
  let lines = [...PLAN.slice(0, 2), 'open speaker_1', ...IDLE];
  const { baseUrl, requests } = await scriptedEndpoint((...request) =>
    conversing(lines)(...request),
  );
  const { episodes } = await bench.runModel(baseUrl, 'B-3-01', { agent: 'react', maxSteps: 20 });
  let forks = 0;
  /** The same model now answers with these. */
  async function rescue(step: number, answers: string[], more: object = {}) {
    lines = answers;
    await bench.api.forks.start({ episode: episodes[0]?.id ?? '', step, ...more });
    const fork = await bench.finish(`scripted/fork-${++forks}`);
    expect(fork.episodes).toMatchObject([{ outcome: 'success' }]);
  }
  return { ...bench, rescue, prompts: requests.slice(-20).map(sentIn) };
}

it('pairs the action at a blocker with a better one, under the prompt that was sent, and with no thought on either', async () => {
  const { exported, prompts } = await failedAtStep3();
  expect((await exported('scripted', DPO)).rows).toMatchObject([
    {
      prompt: prompts[2],
      chosen: reply('Action: turn_on speaker_1'),
      rejected: reply('Action: open speaker_1'),
      step: 3,
      source: 'blocker',
    },
  ]);
  const call = (name: string) => [
    { tool_calls: [{ function: { name, arguments: { target: 'speaker_1' } } }] },
  ];
  expect((await exported('scripted', { ...DPO, design: 'tools' })).rows).toMatchObject([
    { chosen: call('turn_on'), rejected: call('open'), tools: { length: 21 } },
  ]);
});

it("pairs a rescued fork's first other action, without the help that it had, and only if that is better", async () => {
  const { exported, rescue, prompts } = await failedAtStep3();
  const late = [...PLAN.slice(0, 2), 'open speaker_1', 'turn_left 0', ...PLAN.slice(2)];
  await rescue(4, late, { summary: 'A secret hint.' });
  // It wins after a needless walk.
  await rescue(1, ['move_to_room bedroom', ...PLAN]);
  await rescue(2, PLAN);
  const { rows, file, summary } = await exported('scripted', DPO);
  expect(rows).toMatchObject([
    { source: 'blocker' },
    {
      source: 'fork',
      step: 5,
      prompt: prompts[4],
      chosen: reply('Action: turn_on speaker_1'),
      rejected: reply('Action: turn_left 0'),
    },
  ]);
  expect(file).not.toContain('secret');
  expect(summary?.leftOut).toEqual({ not_better: 1, repeated: 1 });
});

it('rejects an unreadable reply as it was written, which another design cannot', async () => {
  const { runModel, exported } = await openExports();
  const { baseUrl } = await scriptedEndpoint(() => 'I would rather not.');
  await runModel(baseUrl, 'B-3-01', { agent: 'react', maxSteps: 20 });
  expect((await exported('scripted', DPO)).rows).toMatchObject([
    { step: 1, rejected: reply('I would rather not.') },
  ]);
  await expect(exported('scripted', { ...DPO, design: 'llm' })).rejects.toThrow('cannot express');
});

it('says why there is no pair', async () => {
  const { run, playOutside, exported } = await openExports();
  await run({ agent: 'oracle', name: 'won', tasks: 'B-3-01' });
  await run({ agent: 'oracle', name: 'short', tasks: 'B-3-01', maxSteps: 2 });
  await playOutside('quit', 'B-3-01', PLAN.slice(0, 1));
  await expect(exported('won short quit', DPO)).rejects.toThrow(
    'Left out: 1 episode that succeeded; 1 pair whose two actions are the same; 1 pair where the expert cannot win in the steps left.',
  );
});
