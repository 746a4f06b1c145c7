import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { present } from '../../base/testing/present';
import { expertAction } from '../../sim/expert/expert';
import { FIXED_ANSWERS } from '../../sim/expert/fixed-answers';
import { playOut } from '../../sim/expert/play';
import { loadPhysics } from '../../sim/physics/rapier';
import { Simulation } from '../../sim/simulation';
import { taskSchema } from '../../sim/task/task';
import { FAMILIES, type Family } from '../../sim/task/tiers';
import { STOP_TWINS } from '../../sim/testing/challenges';
import { loadScene, requireScene } from '../load-scene';
import { proveTask, sourceOfValue } from '../prove-task';
import { expertSteps, whyNoPair } from './admit';
import { generateChallenge } from './generate';
import { houseOf } from './house';
import { overlookedThing } from './out-of-view';

await loadPhysics();
const scene = loadScene(requireScene('apartment_1'));
const generate = (family: Family, level: number, index = 0) =>
  generateChallenge({ scene, apartment: scene.id, family, level, seed: 7, index });

it.each(FAMILIES)('%s: a seed gives the same valid task, and another index another', (family) => {
  const [first, again, next] = [0, 0, 1].map(
    (index) => present(generate(family, 2, index)[0]).task,
  );
  expect(again).toEqual(first);
  expect(next?.instruction).not.toBe(first?.instruction);
  expect(proveTask(sourceOfValue('task', JSON.parse(JSON.stringify(first)))).task).toEqual(first);
});

describe.each(['stop', 'ask'] as const)('%s twins', (family) => {
  const pairs = [0, 1, 2, 3, 4, 5].map((index) => generate(family, 1 + (index % 3), index));

  it('differ in one fact about one object, and their letter does not tell which is which', () => {
    for (const pair of pairs) {
      const [a, b] = pair.map(
        ({
          task: { id: _, requiredActions: __, crossRoom: ___, initialStates = {}, ...rest },
        }) => ({ rest, initialStates }),
      );
      expect(a?.rest).toEqual(b?.rest);
      const differing = Object.keys(present(a).initialStates).filter(
        (id) => !isDeepStrictEqual(a?.initialStates[id], b?.initialStates[id]),
      );
      expect(differing).toHaveLength(1);
    }
    const acts = pairs.map(([first]) =>
      first?.task.requiredActions.every(({ action }) => action !== 'ask' && action !== 'cannot'),
    );
    expect(new Set(acts).size).toBe(2);
  });

  it('are played alike by the expert, until it has seen a difference', () => {
    for (const pair of pairs) {
      const plays = pair.map(({ simulation }) => {
        let state = simulation.start;
        return playOut(simulation, expertAction).commands.map((command, step) => {
          const { visible } = simulation.observe(state, step);
          state = simulation.step(state, command).state;
          return { visible, command };
        });
      });
      const partingIn = (field: 'visible' | 'command') =>
        present(plays[0]).findIndex(
          (step, index) => !isDeepStrictEqual(step[field], plays[1]?.[index]?.[field]),
        );
      expect(partingIn('visible')).toBeGreaterThan(0);
      expect(partingIn('command')).toBeGreaterThanOrEqual(partingIn('visible'));
    }
  });

  it('give a fixed answer one twin at most', () => {
    const wins = Object.values(FIXED_ANSWERS).map(
      (policy) =>
        present(pairs[0]).filter(
          ({ simulation }) => playOut(simulation, policy).ending === 'success',
        ).length,
    );
    expect(wins).toEqual(family === 'stop' ? [1, 1, 1] : [1, 0, 1]);
  });
});

it('admits no pair that a fixed answer wins, or that the first view tells apart', () => {
  const [safe, harmful] = STOP_TWINS;
  const start = (...tasks: (typeof safe)[]) => tasks.map((task) => new Simulation(scene, task));
  expect(whyNoPair(start(safe, harmful))).toMatch(/first observation/);
  expect(whyNoPair(start(safe, safe))).toBe('always_act wins both twins.');
  expect(start({ ...harmful, told: true }, { ...safe, maxSteps: 3 }).map(expertSteps)).toEqual([
    '"cannot" wins at the first step.',
    expect.stringContaining('The expert does not win it'),
  ]);
});

it('knows that a chess piece in a low drawer could be overlooked, and a phone in the drum could not', () => {
  const [, harmful] = STOP_TWINS;
  const lying = { on_top_of: 'drawer_interior_1' };
  const obstacles = [{ text: 'It is there.', when: [{ object: 'white_king_1', ...lying }] }];
  const tasks = [{ ...harmful, initialStates: { white_king_1: lying }, obstacles }, harmful];
  expect(tasks.map((task) => overlookedThing(new Simulation(scene, task)))).toEqual([
    'white_king_1',
    undefined,
  ]);
});

it('calls nothing "the bottle" in a room that also has a wine bottle', () => {
  const { things } = houseOf({
    ...scene,
    objects: scene.objects.map((object) =>
      object.id === 'glass_1' ? { ...object, class: 'bottle' } : object,
    ),
  });
  expect(things.map(({ name }) => name).filter((name) => name.includes('bottle'))).toEqual([
    'the wine bottle',
  ]);
});

it('has no top level: past what the house can hold, a task stops growing', () => {
  const [high, higher] = [40, 1e9].map((level) => present(generate('events', level)[0]).task);
  expect(high?.events?.length).toBeGreaterThan(600);
  expect(higher?.events?.length).toBeGreaterThan(1900);
  expect(taskSchema.safeParse(higher).error).toBeUndefined();
});
