import { expect, it } from 'vitest';
import { following, scriptedEndpoint } from '../../models/testing/endpoint';
import { unpackRecordings } from '../startup/samples';
import { openBench } from '../testing/bench';

async function withLoops() {
  const bench = await openBench();
  const { baseUrl } = await scriptedEndpoint(
    following('move_to_room kitchen', 'move_to_room study'),
  );
  const { episodes } = await bench.runModel(baseUrl, 'R-7-03,B-3-01', { maxSteps: 12 });
  return { ...bench, episodes, episode: episodes[0]?.id ?? '' };
}

it('suggests a mode for each failure and none for a success, and never makes it a label', async () => {
  const { api, run, episodes, episode } = await withLoops();
  expect(episodes).toMatchObject(
    Array(2).fill({ labels: [], suggestions: [{ mode: 'exploratory_deadlock', step: 1 }] }),
  );
  expect(
    (await run({ agent: 'oracle', name: 'fine', tasks: 'R-7-03' })).episodes[0]?.suggestions,
  ).toEqual([]);
  expect(await api.diagnosis.course({ episode })).toMatchObject({
    lastProgress: null,
    noReturn: 9,
  });
});

it('diagnoses the recorded sample', async () => {
  const { api, workspace } = await openBench();
  unpackRecordings(workspace.db);
  workspace.db.run("UPDATE episodes SET detectors = 0, suggestions = '[]'");
  const episodes = await api.episodes.list({ run: 'sample/SmolLM3-3B/react' });
  const [pillow, desk] = ['R-5-22', 'L-8-03'].map((id) => episodes.find(({ task }) => task === id));
  expect(pillow?.suggestions).toContainEqual({ mode: 'semantic_hallucination', step: 4 });
  const { beliefs } = await api.diagnosis.get({ episode: desk?.id ?? '' });
  expect(beliefs.flatMap(({ contradictions }) => contradictions)).toContainEqual(
    expect.objectContaining({
      claim: 'The apple is picked up, but I still need the bread.',
      truth: 'none has been in the hand',
    }),
  );
});

it('hides suggestions from a blind tagger, and compares them with the tags once all are in', async () => {
  const { api, episodes, episode } = await withLoops();
  const { id: review } = await api.reviews.create({ name: 'blind', runs: ['scripted'], size: 2 });
  expect((await api.diagnosis.get({ episode, blind: true })).suggestions).toEqual([]);
  const agreement = async (place: number, mode: string) => {
    await api.labels.add({
      episode: episodes[place]?.id ?? '',
      mode,
      kind: 'blind',
      review,
      author: 'first',
    });
    return (await api.reviews.list({ author: 'first' }))[0]?.withSuggestions;
  };
  expect(await agreement(0, 'exploratory_deadlock')).toEqual([]);
  expect(await agreement(1, 'none')).toMatchObject([{ episodes: 2, alike: 1 }]);
});

it('keeps a second opinion only if it cites real steps', async () => {
  const { api, episode } = await withLoops();
  const cite = (...steps: number[]) =>
    JSON.stringify({
      mode: 'exploratory_deadlock',
      onset: 2,
      evidence: steps.map((step) => ({ step, observation: 'Again.' })),
    });
  const replies = [cite(), cite(3, 99), '{"mode": "boredom"}', 'Hm.', cite(3)];
  const { baseUrl, requests } = await scriptedEndpoint(() => replies.shift());
  const refusals = [];
  while (replies.length > 0)
    refusals.push((await api.diagnosis.ask({ episode, model: 'judge', baseUrl })).refusal);
  expect(refusals).toEqual([
    ...['cited no step', 'cited step 99', 'is no mode', 'could not be read'].map((why) =>
      expect.stringContaining(why),
    ),
    null,
  ]);
  expect((await api.diagnosis.get({ episode })).opinions).toMatchObject([
    { model: 'judge', step: 2, citations: [{ step: 3 }] },
  ]);
  expect(requests[0]?.prompt).toContain('12. move_to_room study: ok');
});
