import { expect, it } from 'vitest';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { openBench } from '../testing/bench';

it('counts no progress for turning on the spot, but does for a turn that is used', async () => {
  const { api, run, runModel } = await openBench();
  const turns = Array<string>(11).fill('turn_right 65');
  const { baseUrl } = await scriptedEndpoint(
    following('move_to_room living_room', 'look_down', ...turns),
  );
  const courseOf = ({ episodes }: { episodes: { id: string }[] }) =>
    api.diagnosis.course({ episode: episodes[0]?.id ?? '' });

  const spun = await courseOf(await runModel(baseUrl, 'R-7-02', { maxSteps: 13 }));
  const [, entered = 0, ...turned] = spun?.stepsToGo.map(Number) ?? [];
  expect(Math.min(...turned)).toBeLessThan(entered);
  expect([spun?.lastProgress, new Set(spun?.worth)]).toEqual([null, new Set(['waste'])]);

  const solved = await run({ agent: 'oracle', name: 'solved', tasks: 'B-1-01' });
  expect(solved.replays[0]?.steps.map(({ action }) => action)).toContain('turn_right');
  expect(new Set((await courseOf(solved))?.worth)).toEqual(new Set(['progress']));
});
