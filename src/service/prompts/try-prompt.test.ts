import { once } from 'node:events';
import { expect, it } from 'vitest';
import { following, scriptedEndpoint, type Script } from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';

it('drops the call of a prompt that is no longer waited for', async () => {
  const { api, runModel } = await openBench();
  let script: Script = following('turn_left');
  const { baseUrl } = await scriptedEndpoint((request, to) => script(request, to));
  const { episodes } = await runModel(baseUrl, 'R-7-02', { maxSteps: 1 });
  const asking = new AbortController();
  const dropped = Promise.withResolvers<unknown>();
  script = (_, to) => {
    dropped.resolve(once(to, 'close'));
    asking.abort();
  };
  const episode = episodes[0]?.id ?? '';
  await expect(
    api.prompts.try(
      { episode, step: 1, probe: 'planning', prompt: 'Go.' },
      { signal: asking.signal },
    ),
  ).rejects.toThrow();
  await dropped.promise;
});
