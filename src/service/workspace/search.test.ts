import { expect, it } from 'vitest';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';

it('finds a word inside Japanese text, in a summary and in a note', async () => {
  const { api, runModel } = await openBench();
  const script = following('turn_left');
  const { baseUrl } = await scriptedEndpoint((request) =>
    script(request).replace('mine', '寝室のベッドを見た'),
  );
  const { episodes } = await runModel(baseUrl, 'B-1-01', { maxSteps: 1 });
  await api.labels.add({ episode: episodes[0]?.id ?? '', mode: 'none', note: 'またベッドへ戻る' });
  const found = async (text: string) =>
    (await api.workspace.search({ text })).map(({ where }) => where);
  expect([await found('ベッド'), await found('ペット')]).toEqual([['note', 'summary'], []]);
});
