import { expect, it } from 'vitest';
import { complete, following, scriptedEndpoint } from '../models/testing/endpoint';
import { openBench } from '../service/testing/bench';
import { comparisonText, reportText } from './report-text';

const idle = following('turn_left');

it('marks a cost and a TC that are known only in part', async () => {
  const { api, runModel } = await openBench();
  const { baseUrl, requests } = await scriptedEndpoint((request, to) =>
    requests.length === 1 ? complete(to, { content: idle(request) }, 'stop', {}) : idle(request),
  );
  const play = (name: string) =>
    runModel(baseUrl, 'R-7-01,R-7-02', { name, maxSteps: 1, price: { prompt: 1000, reply: 1000 } });
  const [a, b] = [await play('a'), await play('b')];
  expect(reportText(a)).toContain('Paid for: 330 tokens, at least $0.33.');
  expect(reportText(b)).toContain('Paid for: 440 tokens, $0.44.');
  expect(comparisonText(await api.runs.compare({ a: 'a', b: 'b' }))).toContain(
    'a: TC leaves out 1 episode',
  );
});
