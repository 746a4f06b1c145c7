import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { queryOf } from '../../base/text-search';
import type { Step } from '../../records/step';
import type { Recording } from '../../service/episodes/views';
import { frozenScene } from '../../service/execution/frozen';
import { previewOf } from '../../service/tasks/preview';
import { add } from '../../sim/geometry/vector';
import { loadPhysics } from '../../sim/physics/rapier';
import { centreOf } from '../../sim/scene/bounds';
import { getObject } from '../../sim/world/frames';
import { Connection } from '../../store/connection';
import { divergenceOf } from '../pair/divergence';
import { poseDuring } from '../viewport/motion';
import { objectAt } from '../viewport/picking';
import { changesOf, framesOf, renderStateOf } from './frames';
import { historyOf } from './object-history';
import { groupBySummary, mentionsOf } from './summaries';

const folder = mkdtempSync(join(tmpdir(), 'prism-'));
const db = new Connection(join(folder, 'prism.db'), true);
afterAll(() => {
  db.close();
  rmSync(folder, { recursive: true });
});

/** The plan that puts the remote control on the couch and turns the tv on. */
let film: Recording;
beforeAll(async () => {
  await loadPhysics();
  film = previewOf(db, 'L-9-01', false);
});

const withSummaries = (...summaries: (string | null)[]) =>
  summaries.map((summary, index) => ({ index: index + 1, summary, patch: {} }) as Step);

it('folds equal summaries together, but not steps that have none', () => {
  expect(
    groupBySummary(withSummaries('a', 'a', null, null, 'a', 'b')).map(({ length }) => length),
  ).toEqual([2, 1, 1, 1, 1]);
});

it('folds no thought away, and searches thoughts too', () => {
  const steps = withSummaries('a', 'a', 'a').map((step) =>
    step.index === 2 ? { ...step, thought: 'The pillow is far.' } : step,
  );
  expect(groupBySummary(steps).map(({ length }) => length)).toEqual([1, 2]);
  expect(mentionsOf(steps, queryOf('pillow', 'whole'))).toEqual([[2, 2]]);
});

it('finds where a word is mentioned, whatever its case, ending or id', () => {
  const steps = withSummaries(
    'A Pillow',
    'pillow_2 and a cup',
    'a caterpillow',
    null,
    'two pillows',
  );
  expect(['pillow', 'pillow cup'].map((text) => mentionsOf(steps, queryOf(text, 'whole')))).toEqual(
    [
      [
        [1, 2],
        [5, 5],
      ],
      [[2, 2]],
    ],
  );
});

it('finds the steps to jump to, and tells what became of an object', () => {
  const frames = framesOf(film);
  expect([
    changesOf(frames, ({ room }) => room),
    changesOf(frames, ({ met }) => met.join()),
  ]).toEqual([[1], [5, 8]]);
  expect(historyOf('remote_control_1', frames).slice(0, 5)).toEqual([
    { step: 0, text: 'starts on coffee_table_1, in the living_room' },
    { step: 1, text: 'in view' },
    { step: 2, text: 'move_to' },
    { step: 3, text: 'pick_up; now held' },
    { step: 5, text: 'now on couch_1, in the living_room' },
  ]);
});

it('picks the small thing on a table, and nothing in the air', () => {
  const scene = frozenScene(db, film.sceneHash);
  const { state } = film.start;
  const spot = add(
    state.objects.remote_control_1?.spot?.position ?? [0, 0, 0],
    centreOf(getObject(scene, 'remote_control_1').bounds),
  );
  expect([objectAt(scene, state, spot), objectAt(scene, state, add(spot, [0, 0.8, 0]))]).toEqual([
    'remote_control_1',
    null,
  ]);
});

it('walks from the old pose to the new by way of the route', () => {
  const frames = framesOf(film);
  const renderState = {
    ...renderStateOf(film, frames, frames[1] ?? frames[0]),
    route: [
      [0, 0],
      [4, 0],
      [4, 4],
    ] as const,
  };
  expect([poseDuring(renderState, 0).yaw, poseDuring(renderState, 1)]).toEqual([
    renderState.before.pose.yaw,
    renderState.state.pose,
  ]);
  const [early, late] = [poseDuring(renderState, 0.3), poseDuring(renderState, 0.7)];
  expect([early.z, late.x]).toEqual([0, 4]);
  expect(early.yaw).toBeCloseTo(90);
  expect(late.yaw).toBeCloseTo(0);
});

it('tells where actions diverge from where worlds do', () => {
  const steps = (...lines: string[]) =>
    lines.map((line) => ({ action: line[0] ?? '', target: null, stateHash: line[1] ?? '' }));
  expect(divergenceOf(steps('a1', 'b1', 'c2'), steps('a1', 'x1', 'y3'), [])).toEqual({
    action: 2,
    world: 3,
  });
  expect(divergenceOf(steps('a1', 'b2'), steps('a1'), [])).toEqual({ action: null, world: null });
});

it('takes two ways to write one command for the same action', () => {
  const actions = [
    { name: 'turn_left', target: 'degrees', default: 90 },
    { name: 'drop_held', target: 'none', default: null },
  ] as const;
  const steps = (...commands: [string, string | number | null][]) =>
    commands.map(([action, target]) => ({ action, target, stateHash: '' }));
  expect(
    divergenceOf(
      steps(
        ['turn_left', null],
        ['turn_left ', '45.0'],
        ['drop_held', 'cup_1'],
        ['open', ' tap_1'],
        ['turn_left', ''],
      ),
      steps(
        ['turn_left', 90],
        ['turn_left', 45],
        ['drop_held', null],
        ['open', 'tap_1'],
        ['turn_left', 0],
      ),
      actions,
    ).action,
  ).toBe(5);
});
