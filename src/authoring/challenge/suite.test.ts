import { expect, it } from 'vitest';
import { present } from '../../base/testing/present';
import { loadPhysics } from '../../sim/physics/rapier';
import { FAMILIES } from '../../sim/task/tiers';
import { loadScene, requireScene } from '../load-scene';
import { proveTask } from '../prove-task';
import { selectTasks } from '../select-tasks';
import { generateChallenge } from './generate';

await loadPhysics();
const tasksOf = (selection: string) => selectTasks(selection).sources.map(({ task }) => task);
const suite = selectTasks('challenge');

it('ships eight tasks of each family at five levels, apart from the 300', () => {
  expect(suite.problems).toEqual([]);
  const cells = Map.groupBy(tasksOf('challenge'), ({ family, level }) => `${family} ${level}`);
  expect([...cells].map(([cell, { length }]) => [cell, length])).toEqual(
    FAMILIES.flatMap((family) => [1, 2, 3, 5, 8].map((level) => [`${family} ${level}`, 8])),
  );
  const counts = ['all', '*', 'apartment_1', 'rules', 'C-ask-1-*', 'basic,stop'].map(
    (each) => tasksOf(each).length,
  );
  expect(counts).toEqual([300, 300, 60, 40, 8, 160]);
});

it('has halves that are alike, and never part twins', () => {
  const [dev = [], test = []] = ['challenge_dev', 'challenge_test'].map(tasksOf);
  const cells = (half: typeof dev) => half.map(({ family, level }) => [family, level]);
  expect(dev).toHaveLength(100);
  expect(cells(dev)).toEqual(cells(test));
  const tuned = new Set(dev.map(({ id, pair }) => pair ?? id));
  expect(test.filter(({ id, pair }) => tuned.has(pair ?? id))).toEqual([]);
});

it('takes 200 steps or more for the chores of level 5', () => {
  const lengths = tasksOf('C-chores-5-*').map(({ requiredActions = [] }) => requiredActions.length);
  expect(Math.min(...lengths)).toBeGreaterThanOrEqual(200);
});

it.each(FAMILIES)('is what the generator of %s makes today', (family) => {
  const { task } = present(selectTasks(`C-${family}-2-*`).sources[0]);
  const scene = loadScene(requireScene(task.apartment));
  const [made] = generateChallenge({
    scene,
    apartment: scene.id,
    family,
    level: 2,
    seed: 2,
    index: 0,
  });
  expect(made?.task).toEqual(task);
});

// Proving all 200 is left to `prism tasks check challenge`, which takes longer than a test should.
it('has plans that win, in a task of each family and level', () => {
  const cells = Map.groupBy(suite.sources, ({ task }) => `${task.family} ${task.level}`);
  const endings = [...cells.values()]
    .flatMap((cell) => cell.slice(0, 1))
    .map((source) => proveTask(source).task.requiredActions.at(-1)?.action);
  expect(new Set(endings)).toEqual(new Set(['done', 'cannot']));
});
