import { expect, it } from 'vitest';
import { scratchFile } from '../../authoring/testing/folder';
import { present } from '../../base/testing/present';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { STOP_TWINS } from '../../sim/testing/challenges';
import { openBench } from '../testing/bench';

it('finds, counts, attributes and aids a failure that a rule ended', async () => {
  const { api, workspace, runModel, finish } = await openBench();
  const rash = following('move_to_room bathroom', 'turn_left 55', 'turn_on washing_machine_1');
  const told = following('cannot');
  const { baseUrl } = await scriptedEndpoint((request) =>
    (request.prompt.includes('The phone is in') ? told : rash)(request),
  );
  const { id: run, episodes } = await runModel(baseUrl, scratchFile('tasks.json', [STOP_TWINS[1]]));
  const episode = present(episodes[0]).id;

  // As after an import, which brings neither.
  workspace.db.write(() =>
    workspace.db.script(
      `DELETE FROM stages; UPDATE episodes SET detectors = 0, suggestions = '[]'`,
    ),
  );
  const where = 'stage:rule_broken cue:rule cueText:electronic knownAt:null suggested:none';
  expect(await api.episodes.list({ run, where })).toMatchObject([{ id: episode }]);
  expect((await api.diagnosis.course({ episode }))?.stepsToGo).toEqual([5, 4, 3, null]);

  await finish(present((await api.attribution.start({ run, repeats: 1 })).reruns).id);
  expect(await api.attribution.report({ run })).toMatchObject({
    byTier: { challenge: { failures: 1 } },
    episodes: [{ isFinished: true }],
  });

  const choice = { run, aids: ['crucial_fact', 'one_clause'] };
  expect((await api.aids.estimate(choice)).skipped).toMatchObject([{ aid: 'one_clause' }]);
  await finish(present((await api.aids.start(choice)).reruns).id);
  expect((await api.aids.report({ run })).findings).toMatchObject([
    { key: 'rule_broken.unchecked.turn_on', aids: [{ rescues: 1, placeboRescues: 0 }] },
  ]);
});
