import { expect, it } from 'vitest';
import type { RunView } from '../service/runs/views';
import { standingText } from './report-text';

function run(name: string, fields: Partial<RunView> = {}): RunView {
  const study = /^(.+)\//.exec(name)?.[1] ?? null;
  return {
    id: 'its-id',
    name,
    study,
    agent: 'llm',
    status: 'unfinished',
    waits: [],
    lockedSince: null,
    ...fields,
  } as RunView;
}

const DONE = { status: 'finished' } as const;

it.each([
  ['one run', [run('a')], 'a'],
  ['one run of a study', [run('s/a')], 's/a'],
  ['a study', [run('s/a', DONE), run('s/b')], 's'],
  ['a finished study and a run', [run('s/a', DONE), run('s/b', DONE), run('c')], 'c'],
  ['two studies', [run('s/a'), run('t/a')], 's/a t/a'],
  ['a study that is going', [run('s/a', { status: 'running' }), run('s/b')], 's/b'],
  ['a name that a shell would split', [run('a b'), run('c')], 'its-id c'],
  ['a run by hand and another', [run('mine', { agent: 'human' }), run('a')], 'a'],
  ['a run by hand', [run('mine', { agent: 'human' })], undefined],
  ['a finished run', [run('a', DONE)], undefined],
])('names what can be resumed of %s', (_, runs, words) => {
  expect(/prism resume (.*)/.exec(standingText(runs))?.[1]).toBe(words);
});
