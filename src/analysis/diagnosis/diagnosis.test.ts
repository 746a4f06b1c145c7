import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Simulation } from '../../sim/simulation';
import { solve } from '../../sim/solver/solver';
import { stepCounter } from '../../sim/solver/steps-to-go';
import { act, simulate } from '../../sim/testing/apartment';
import { choices, walk } from '../../sim/testing/walks';
import { beliefsOf } from './beliefs';
import { contradictionsIn } from './contradictions';
import { contextFill, subGoalRemark } from './lost-goal';
import { unaskedChanges, unmetClauses } from './shortfall';
import { stepProgressOf, UNCOUNTED } from './step-progress';
import { suggest } from './suggest';
import { traceOf, type LoggedStep } from './trace';

/** `?` is a reply that could not be read. */
function traced(
  simulation: Simulation,
  lines: string[],
  more: (index: number) => Partial<LoggedStep> = () => ({}),
) {
  let state = simulation.start;
  const view = () => {
    const { room, visible } = simulation.observe(state, 0);
    return { room, visible: visible.map(({ id }) => id) };
  };
  const start = view();
  const steps = lines.map((line, place): LoggedStep => {
    const [action = null, target = null] = line === '?' ? [] : line.split(' ');
    const result = act(simulation, state, line === '?' ? '' : line);
    state = result.state;
    return {
      ...result,
      ...view(),
      index: place + 1,
      action,
      target,
      summary: null,
      targetRoom: null,
      missed: [],
      ...more(place + 1),
    };
  });
  return traceOf(simulation, start, steps);
}

const again = (count: number, ...lines: string[]) =>
  Array.from({ length: count }, () => lines).flat();
const texts = (remarks: readonly { text: string }[]) => remarks.map(({ text }) => text);

const TO_BED = simulate({ goal: [{ object: 'remote_control', on_top_of: 'bed' }] });
const TWO = simulate({
  goal: [
    { object: 'speaker', is_on: true },
    { object: 'fan', is_on: true },
  ],
});
const TAKE = ['move_to_room living_room', 'move_to remote_control_1', 'pick_up remote_control_1'];
const SPEAKER = ['move_to_room living_room', 'move_to speaker_1', 'turn_on speaker_1'];

describe('steps to go', () => {
  it("are the length of the solver's plan, in whatever order states are asked", async () => {
    await fc.assert(
      fc.property(choices(8), (picks) => {
        const counter = stepCounter(TO_BED);
        for (const { result } of walk(TO_BED, picks)) {
          const count = counter(result.state);
          let next = count.next();
          while (!next.done) next = count.next();
          expect(next.value).toBe(solve(TO_BED, result.state)?.length ?? null);
        }
      }),
      { seed: 1, numRuns: 4 },
    );
  });

  it('mark each step, the last progress, and the last chance', () => {
    expect(stepProgressOf([3, 2, 2, 6, 2, 1, null, 3, 3], 8)).toMatchObject({
      worth: [
        'progress',
        'waste',
        'regress',
        'recovery',
        'progress',
        'regress',
        'recovery',
        'waste',
      ],
      lastProgress: 5,
      // Step 3 also left too few, but the agent came back from that.
      noReturn: 6,
    });
    expect(stepProgressOf([9, UNCOUNTED, 7], 20, [false, true])).toMatchObject({
      stepsToGo: [9, 9, 7],
      worth: ['uncounted', 'progress'],
    });
    expect(stepProgressOf([2, 1, 0], 5).noReturn).toBeNull();
    expect(stepProgressOf([9, 9], 5)).toMatchObject({ noReturn: 0, lastProgress: null });
  });
});

describe('what was true', () => {
  it('says where a thing is instead, and what was changed for nothing', () => {
    const trace = traced(TO_BED, [
      ...TAKE,
      'move_to couch_1',
      'place_on couch_1',
      'move_to_room living_room',
      'move_to speaker_1',
      'turn_on speaker_1',
      'move_to_room bathroom',
    ]);
    expect(texts(unmetClauses(trace))).toEqual([
      expect.stringMatching(
        /^The remote control is on the couch, not on the bed; it was last seen at step [5-8]\.$/,
      ),
    ]);
    expect(unaskedChanges(trace)).toEqual([
      { text: 'The remote control was on the coffee table, and is on the couch.', steps: [5] },
      { text: 'The speaker was left on.', steps: [8] },
    ]);
  });

  it('tells what was done too early, and what was undone', () => {
    const ordered = simulate({
      goal: [
        { id: 'a', object: 'fan', is_on: true },
        { object: 'speaker', is_on: true, after: ['a'] },
      ],
    });
    const early = traced(ordered, SPEAKER);
    expect([texts(unmetClauses(early)), unaskedChanges(early)]).toEqual([
      [
        'The fan is off, not on; it was never in view.',
        'The speaker is on, but too early: something else had to come first; it is in view after the last step.',
      ],
      [],
    ]);
    expect(unmetClauses(traced(TWO, [...SPEAKER, 'turn_off speaker_1']))[0]?.text).toContain(
      'step 4 undid it',
    );
  });

  it('tells when the goal needs the same object for two clauses', () => {
    const afterTaking = (count: number, initialStates = {}) => {
      const goal = [
        { id: 'a', object: 'cup', count, is_filled: true },
        { same: 'a', holding: true },
      ];
      const simulation = simulate({ goal, initialStates, start: { room: 'kitchen' } });
      return traced(simulation, ['move_to counter_1', 'pick_up cup_1']);
    };
    const noneFull = afterTaking(1);
    expect(texts(unmetClauses(noneFull)).join()).toContain(
      "cup_1 is in the agent's hand, but the goal needs one that is also full",
    );
    expect(texts(unmetClauses(afterTaking(2, { cup_3: { is_filled: true } }))).join()).toContain(
      'the goal needs the cup that is full, and this is another cup',
    );
  });

  it('holds the target room, the percept and the summary against the world', () => {
    const said = [
      { targetRoom: 'bathroom', summary: 'The speaker and the fan.' },
      { targetRoom: 'living_room', summary: 'Only the fan.' },
      { targetRoom: 'bedroom', summary: 'Only the fan.', missed: ['speaker_1'] },
    ];
    expect(beliefsOf(traced(TWO, SPEAKER, (index) => said[index - 1] ?? {}))).toMatchObject([
      { inTargetRoom: [], dropped: [], unmentioned: [] },
      { inTargetRoom: ['speaker_1'], dropped: [], unmentioned: ['speaker_1'] },
      { inTargetRoom: ['fan_1'], dropped: ['speaker_1'], unmentioned: [] },
    ]);
  });
});

describe('a claim', () => {
  const { steps } = traced(TWO, [...SPEAKER, 'turn_off speaker_1']);
  const states = [TWO.start, ...steps.map(({ after }) => after)];
  const flagged = (summary: string) =>
    contradictionsIn(TWO.scene, states, summary).map(({ truth }) => truth);

  it.each([
    ['So far the speaker is switched on.', 'the speaker is off'],
    ['I have turned on the fan.', 'the fan has been off all along'],
    ['Done: turn on speaker, turn on fan.', 'the fan has been off all along'],
    ['The remote is on the sofa; the fan is off.', 'the remote control is on the coffee table'],
    ['I am in the kitchen.', 'the agent is in the living room'],
    ['Holding remote_control_1.', 'the remote control is on the coffee table'],
    ['The fan is in the kitchen.', 'the fan is in the bedroom'],
    ['The fridge is open.', 'the refrigerator door is closed'],
  ])('is flagged in "%s"', (summary, truth) => {
    expect(flagged(summary)).toEqual([truth]);
  });

  it.each([
    'I turned on the speaker.',
    'The pillow is on the bed.',
    'The task is done when the fan is on.',
    'I must make sure that I am in the bedroom and the fan is on.',
    'To do:\n- the fan is on',
    'Goal:\nThe speaker is on.\nThe fan is on.',
    'Turn on fan.',
    'The fan is not on.',
    'The fan is on, I think.',
    'The fan is on the far side of the room.',
  ])('is not flagged in "%s"', (summary) => {
    expect(flagged(summary)).toEqual([]);
  });
});

describe('a suggestion', () => {
  const first = (simulation: Simulation, lines: string[]) => suggest(traced(simulation, lines))[0];
  const CIRCLING = again(
    4,
    'move_to_room kitchen',
    'turn_left',
    'move_to_room study',
    'move_to_room kitchen',
    '?',
    'move_to_room bathroom',
  );

  it('finds a loop that is not exact, from where it begins', () => {
    expect(first(TO_BED, [...TAKE, 'turn_left', ...CIRCLING])).toMatchObject({
      mode: 'exploratory_deadlock',
      step: 5,
    });
  });

  it('puts a wrong place ahead of the wandering that follows it', () => {
    const all = suggest(
      traced(TO_BED, [...TAKE, 'move_to couch_1', 'place_on couch_1', ...CIRCLING]),
    );
    expect(all).toMatchObject([
      { mode: 'semantic_hallucination', step: 4 },
      { mode: 'exploratory_deadlock' },
    ]);
    expect(all[0]?.evidence[0]).toEqual({
      text: 'It chose “place_on couch_1”, which the goal does not accept.',
      steps: [5],
    });
  });

  it.each([
    ['could not be read in 12 of', again(12, '?')],
    ['out of reach or out of sight in 12 of', again(12, 'turn_on fan_1')],
    ['does not exist in 12 of', again(12, 'open sesame')],
    ['still doing useful work', [...again(12, 'turn_left'), ...SPEAKER]],
    ['took no step', []],
  ])('is none of the three where the agent was "%s"', (seen, lines) => {
    const found = first(TWO, lines);
    expect([found?.mode, found?.step, texts(found?.evidence ?? []).join()]).toEqual([
      'none',
      null,
      expect.stringContaining(seen),
    ]);
  });

  it.each([
    [
      'The speaker needs switching.',
      'The summary lost the sub-goal: 12 of the 12 summaries from step 4 on do not name the fan.',
    ],
    [
      'The fan is on.',
      'The summary lost the sub-goal: 12 of the 12 summaries from step 4 on say something false of the fan.',
    ],
    [
      'The fan is still to do.',
      'The planner ignored the sub-goal: 12 of the 12 summaries from step 4 on name the fan.',
    ],
  ])('of saturation tells what became of the rest, after "%s"', (summary, fate) => {
    const trace = traced(
      TWO,
      [...SPEAKER, ...again(6, 'turn_off speaker_1', 'turn_on speaker_1')],
      () => ({ summary }),
    );
    expect(suggest(trace)[0]).toMatchObject({ mode: 'context_saturation', step: 4 });
    expect(subGoalRemark(trace, beliefsOf(trace), 4).text).toBe(fate);
  });

  it('of saturation tells how full the context was', () => {
    const sizes = [1000, 2000, 3000].map((tokens, index) => ({
      step: index + 1,
      tokens,
      contextTokens: 4000,
    }));
    expect(contextFill(sizes, 2).text).toBe(
      'At step 2 its prompt held 2,000 tokens, 50.0% of the context. The longest, at step 3, held 3,000 tokens, 75.0% of the context.',
    );
  });
});
