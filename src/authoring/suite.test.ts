import { describe, expect, it } from 'vitest';
import { present } from '../base/testing/present';
import { metIds } from '../sim/goal/progress';
import { sideEffects } from '../sim/goal/side-effects';
import { loadPhysics } from '../sim/physics/rapier';
import { Simulation } from '../sim/simulation';
import { solve } from '../sim/solver/solver';
import { PAPER_TIERS } from '../sim/task/tiers';
import { getObject, wholeOf } from '../sim/world/frames';
import { applyPatch, type WorldState } from '../sim/world/state';
import { isCrossRoom } from './cross-room';
import { proveSearched, proveTask, type ProvedTask } from './prove-task';
import { selectTasks, shippedTasks } from './select-tasks';
import { hasShippedProof, PROOFS_FILE, proofKeyOf } from './shipped-proofs';
import { objectCount, tierBreaches } from './tier-rules';

await loadPhysics();
const suite = shippedTasks().sources.map(proveTask);

describe('the list of proofs', () => {
  it('holds just the tasks that were proved here', async () => {
    const keys = suite.map(({ simulation }) => `${proofKeyOf(simulation)}\n`);
    await expect(keys.join('')).toMatchFileSnapshot(PROOFS_FILE);
  });

  it('does not vouch for an edited task, or for one in an edited scene', () => {
    const source = present(shippedTasks().sources[0]);
    const { simulation } = proveSearched(source, undefined);
    const { scene, task } = simulation;
    expect(hasShippedProof(simulation)).toBe(true);
    expect(hasShippedProof(new Simulation({ ...scene, height: scene.height + 0.1 }, task))).toBe(
      false,
    );
    const edited = {
      ...source,
      task: { ...task, requiredActions: [{ action: 'turn_left', target: null }] },
    };
    expect(() => proveSearched(edited, undefined)).toThrow('These actions do not meet the goal.');
  });
});
const [basic = [], reasoning = [], long = []] = PAPER_TIERS.map((tier) =>
  suite.filter(({ task }) => task.tier === tier),
);

const sizes = (tasks: readonly ProvedTask[], key: (task: ProvedTask['task']) => unknown) =>
  [...Map.groupBy(tasks, ({ task }) => key(task)).values()].map((group) => group.length);

function listed(name: string) {
  const ids = selectTasks(name).sources.map(({ task }) => task.id);
  return suite.filter(({ task }) => ids.includes(task.id));
}

function endOf({ simulation, task }: ProvedTask) {
  return task.requiredActions.reduce(
    (state, { action, target = null }) => simulation.step(state, { action, target }).state,
    simulation.start,
  );
}

describe('the 300 tasks', () => {
  it("have the paper's counts", () => {
    expect(shippedTasks().problems).toEqual([]);
    expect(sizes(suite, ({ scenario, apartment }) => `${scenario} ${apartment}`)).toEqual(
      Array(50).fill(6),
    );
    expect(
      [basic, reasoning, long].map((tier) => tier.filter(({ task }) => task.crossRoom).length),
    ).toEqual([46, 0, 41]);
    expect(
      long.reduce((total, { simulation }) => total + objectCount(simulation), 0) / long.length,
    ).toBeCloseTo(3.72, 1);
    const classes = suite.flatMap(({ task, simulation }) =>
      task.requiredActions.flatMap(({ target }) =>
        /_\d+$/.test(String(target)) ? getObject(simulation.scene, String(target)).class : [],
      ),
    );
    expect(new Set(classes).size).toBeGreaterThanOrEqual(67);
  });

  it('are solved by the solver with no side effect, and a stray switch is one', () => {
    const effectsOf = ({ simulation: { scene, goal, start } }: ProvedTask, end: WorldState) =>
      sideEffects(scene, goal, start, end);
    expect(
      suite.flatMap((proved) =>
        effectsOf(proved, endOf(proved)).map(
          ({ object, field }) => `${proved.task.id} ${object} ${field}`,
        ),
      ),
    ).toEqual([]);
    const [first] = suite as [ProvedTask];
    const end = endOf(first);
    expect(effectsOf(first, applyPatch(end, { objects: { tv_1: { is_on: true } } }))).toEqual([
      { object: 'tv_1', field: 'is_on', from: false, to: true },
    ]);
  });

  it("keep to their tier's rules, and say that only the solver has verified them", () => {
    expect(
      suite.flatMap((proved) =>
        tierBreaches(proved).map((breach) => `${proved.task.id}: ${breach}`),
      ),
    ).toEqual([]);
    expect(new Set(shippedTasks().sources.map(({ task }) => task.verification))).toEqual(
      new Set(['solver']),
    );
  });

  it('say nothing twice, and stand for at least 45 needs', () => {
    expect(sizes(suite, ({ instruction }) => instruction)).toHaveLength(300);
    expect(sizes(reasoning, ({ need }) => need).length).toBeGreaterThanOrEqual(45);
  });

  it('call for liquids, order, and things that are shut in', () => {
    const plans = suite.map(({ task }) =>
      task.requiredActions.map(({ action }) => action).join(' '),
    );
    for (const pattern of [/fill/, /pour/, /open (move_to )?pick_up/])
      expect(plans.filter((plan) => pattern.test(plan)).length).toBeGreaterThan(1);
    expect(suite.filter(({ task }) => task.goal.some(({ after }) => after)).length).toBeGreaterThan(
      50,
    );
  });

  it('give an agent that does nothing no success and no progress', () => {
    for (const { simulation } of suite) {
      const { state } = simulation.step(simulation.start, { action: 'turn_left', target: 0 });
      expect(simulation.isSuccess(state)).toBe(false);
      expect(metIds(simulation.goal, state.progress)).toEqual(
        metIds(simulation.goal, simulation.start.progress),
      );
    }
  });

  it('ask for nothing to be brought that is there already', () => {
    const brought = suite.flatMap(({ task, simulation: { goal, start } }) =>
      goal.clauses
        // "All the books" is no wrong count if one of them is in its place.
        .filter(({ predicate, source }) => 'surfaces' in predicate && source.count !== 'all')
        .flatMap(({ id }) => start.progress[id] ?? [])
        .map((object) => `${task.id} ${object}`),
    );
    expect(brought).toEqual([]);
  });

  it('end a list with "from the …" only if all of it is there', () => {
    const LIST = /(?:(?:the|my|an?) \w+(?: \w+)?(?:,? and |, ))+(?:the|my|an?) \w+(?: \w+)? from /;
    const misleading = suite.filter(({ task, simulation: { scene, start } }) => {
      const list = LIST.exec(task.instruction)?.[0] ?? '';
      const places = scene.objects
        .filter((object) => object.portable && list.includes(object.class.replaceAll('_', ' ')))
        .filter(({ id }) => task.requiredActions.some(({ target }) => target === id))
        .map(({ id }) => wholeOf(scene, getObject(scene, start.objects[id]?.on_top_of ?? id)));
      return new Set(places).size > 1;
    });
    expect(misleading.map(({ task }) => task.id)).toEqual([]);
  });

  it('all succeed when their plans are replayed', () => {
    expect(suite.filter((proved) => proved.simulation.isSuccess(endOf(proved)))).toHaveLength(300);
  });

  it('carry the derived fields that "npm run tasks:plan" would write', () => {
    for (const { task, simulation } of suite) {
      expect([task.id, task.crossRoom, task.requiredActions]).toEqual([
        task.id,
        isCrossRoom(simulation),
        solve(simulation),
      ]);
    }
  });

  it('need memory in half the Long-horizon tier: over 15 steps, with finished work out of sight', () => {
    const demanding = long.filter(({ task, simulation }) => {
      let state = simulation.start;
      const losesSight = task.requiredActions.slice(0, -1).some(({ action, target = null }) => {
        state = simulation.step(state, { action, target }).state;
        const inView = simulation.observe(state, 0).visible.map(({ id }) => id);
        const achieved = Object.entries(state.progress).flatMap(([clause, ids]) =>
          ids.filter((id) => !simulation.start.progress[clause]?.includes(id)),
        );
        return achieved.some((id) => !inView.includes(id));
      });
      return task.requiredActions.length > 15 && losesSight;
    });
    expect(demanding.length).toBeGreaterThanOrEqual(45);
  });
});

it('has an ablation list of 15 a tier, spread over scenarios and apartments', () => {
  const ablation = listed('ablation');
  expect(sizes(ablation, ({ tier, apartment }) => `${tier} ${apartment}`)).toEqual(
    Array(15).fill(3),
  );
  expect(sizes(ablation, ({ scenario }) => scenario)).toEqual([4, 4, 4, 3, 5, 5, 5, 5, 5, 5]);
});

it('splits into dev and test halves that are alike', () => {
  const [dev, test] = [listed('dev'), listed('test')];
  expect(new Set([...dev, ...test]).size).toBe(300);
  for (const half of [dev, test])
    expect(sizes(half, ({ scenario, apartment }) => `${scenario} ${apartment}`)).toEqual(
      Array(50).fill(3),
    );
  for (const tier of PAPER_TIERS) {
    const gap = (measure: (task: ProvedTask['task']) => number) => {
      const total = (half: ProvedTask[]) =>
        half.reduce((sum, { task }) => sum + (task.tier === tier ? measure(task) : 0), 0);
      return Math.abs(total(dev) - total(test));
    };
    expect(gap(({ crossRoom }) => Number(crossRoom))).toBeLessThanOrEqual(1);
    expect(gap(({ requiredActions }) => requiredActions.length)).toBeLessThanOrEqual(5);
  }
});
