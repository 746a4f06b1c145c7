import { expect, it } from 'vitest';
import { runRequestSchema } from '../../records/settings';
import type { RunView } from '../../service/runs/views';
import { studySchema } from '../../service/studies/study';
import { draftOf, firstDraft, studyOf } from './draft';

const endpoint = { profile: 'generic', baseUrl: 'http://127.0.0.1:8080/v1', model: 'last' };
const runs = [{ agent: 'llm', untrusted: [], manifest: endpoint } as unknown as RunView];
const request = runRequestSchema.parse({ name: 'old', agent: 'llm', model: 'own', tasks: 'dev' });

it('makes a valid study of a draft that came from a run', () => {
  const start = draftOf({
    ...request,
    preset: 'full',
    chosenFrom: 'old',
    shard: '1/2',
    memoryProbe: 'memory.py',
  });
  const study = studyOf({ ...firstDraft(runs, start), models: 'a' }, 'new');
  expect(studySchema.parse(study)).toMatchObject({ tasks: 'dev', models: [{ model: 'a' }] });
});

it('keeps the last endpoint when only the tasks are given, or only who plays', () => {
  expect([
    firstDraft(runs, { settings: { tasks: 'B-3-01' } }).settings,
    firstDraft(runs, { kind: 'study' }).settings,
  ]).toEqual([
    { ...endpoint, tasks: 'B-3-01' },
    { ...endpoint, tasks: 'ablation' },
  ]);
});

it('does not move a repeated run to the last endpoint', () => {
  const start = draftOf(request);
  expect(firstDraft(runs, start).settings).toEqual(start.settings);
});
