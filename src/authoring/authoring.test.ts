import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { taskWith } from '../sim/testing/apartment';
import { loadScene } from './load-scene';
import { proveTask } from './prove-task';
import { readTasks } from './read-tasks';
import { selectTasks } from './select-tasks';
import { scratchFile } from './testing/folder';

function prove(fields: object) {
  const { sources, problems } = readTasks(scratchFile('task.json', taskWith(fields)));
  if (!sources[0]) throw new Error(problems.join('\n'));
  return proveTask(sources[0]).task;
}

const tv = { object: 'tv', is_on: true };

describe('a faulty task is refused with its place and cause', () => {
  it.each([
    [{ goal: [{ object: 'tv', is_on: false }] }, 'goal: The goal is already true'],
    [{ goal: [] }, 'goal: A goal needs at least one clause'],
    [{ goal: [tv, tv] }, 'goal[1]: It repeats clause #1'],
    [{ goal: [tv, { object: 'tv_1', is_on: false }] }, 'goal[1]: It contradicts clause #1'],
    [
      {
        goal: [
          { object: 'keys', on_top_of: 'bed' },
          { object: 'keys', on_top_of: 'desk' },
        ],
      },
      'It contradicts',
    ],
    [{ goal: [{ ...tv, after: ['z'] }] }, 'goal[0].after: No clause has the id "z"'],
    [{ goal: [{ ...tv, id: 'a', after: ['a'] }] }, 'It waits for itself'],
    [
      {
        goal: [
          { ...tv, id: 'a' },
          { object: 'fan', is_on: true, id: 'a' },
        ],
      },
      'goal[1].id: The id "a" is used twice',
    ],
    [
      { goal: [{ object: 'speakr', is_on: true }] },
      'goal[0].object: apartment_1 has no class or object "speakr". Did you mean "speaker"?',
    ],
    [{ goal: [{ object: 'oven', is_open: true }] }, 'Did you mean its part "oven_door"?'],
    [{ goal: [{ object: 'apple', inside: 'bowl' }] }, 'goal[0].inside: bowl has no inside'],
    [{ goal: [{ object: 'couch', on_top_of: 'bed' }] }, 'couch cannot be picked up'],
    [{ goal: [{ object: 'tv' }] }, 'A clause needs exactly one of'],
    [{ goal: [{ ...tv, count: 2 }] }, 'goal[0].count: It asks for 2 objects, but only 1'],
    [
      { goal: [{ anyOf: [[{ ...tv, isOn: true }]] }] },
      'goal[0].anyOf[0][0].isOn: There is no such field',
    ],
    [{ goal: [{ object: 'cup', count: 2, holding: true }] }, 'The solver finds no way'],
    [
      { goal: [{ object: 'pillow_1', inside: 'microwave' }] },
      'There is no space for pillow_1 on microwave_tray_1',
    ],
    [
      {
        goal: [...Array(31).keys()].flatMap((n) =>
          [true, false].map((is_on, half) => ({
            id: `${2 * n + half}`,
            object: 'tv',
            is_on,
            ever: true,
            after: n + half > 0 ? [`${2 * n + half - 1}`] : [],
          })),
        ),
      },
      'steps, and an episode has 60',
    ],
    [{ instruction: undefined }, 'instruction: This field is missing'],
    [{ scenario: 9 }, 'Scenario 9 belongs to the tier "long_horizon"'],
    [{ apartment: 'apartment_9' }, 'apartment: "apartment_9" is neither a scene file nor'],
    [{ start: { pose: { x: 1e300, z: 1 } } }, 'start.pose.x: Expected at most'],
    [{ goal: [{ object: 'fan', is_on: false, ever: true }, tv] }, 'so it checks nothing'],
    [{ start: { room: 'kitchn' } }, 'Did you mean "kitchen"?'],
    [{ start: { pose: { x: 2, z: 1 } } }, 'start.pose: The agent cannot stand there'],
    [
      { initialStates: { bed_1: { is_on: true } } },
      'initialStates.bed_1.is_on: bed_1 has no state is_on',
    ],
    [
      { requiredActions: [{ action: 'turn_on', target: 'printer_1' }] },
      'requiredActions[0]: turn_on printer_1 is refused',
    ],
  ])('%j', (fields, cause) => {
    expect(() => prove(fields)).toThrow(cause);
    expect(() => prove(fields)).toThrow(/task\.json:\d+:\d+: /);
  });
});

describe('files as people save them', () => {
  const text = JSON.stringify(taskWith({ instruction: 'Préparez le café ☕' }), null, 2);

  it.each([
    ['a byte order mark', `\uFEFF${text}`],
    ['Windows line ends', text.replaceAll('\n', '\r\n')],
    ['comments and trailing commas', `// mine\n[${text},]`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ])('reads one with %s', (_, content) => {
    expect(readTasks(scratchFile('t.json', content)).sources[0]?.task.instruction).toBe(
      'Préparez le café ☕',
    );
  });

  it.each([
    ['{\n  "id": "a"\n  "tier": 1\n}', 't.json:3:3: This is not valid JSON: comma expected'],
    ['', 'the file is empty'],
    ['[]', 'It holds no tasks'],
    ['{"id": 1,\n"id": 2}', 't.json:2:1: The key "id" stands twice'],
    [Buffer.from('{"id": "café"}', 'latin1'), 'It is not UTF-8'],
  ])('explains %j', (content, cause) => {
    expect(() => readTasks(scratchFile('t.json', content))).toThrow(cause);
  });
});

describe('a scene file', () => {
  const room = {
    id: 'den',
    polygon: [
      [0, 0],
      [4, 0],
      [4, 2],
      [2, 2],
      [2, 4],
      [0, 4],
    ],
    entry: { at: [1, 3], yaw: 0 },
  };
  const scene = (...objects: object[]) =>
    scratchFile('den.json', { id: 'den', start: 'den', rooms: [room], objects });

  it('is found beside its task, and solved round a corner', () => {
    const folder = dirname(scene({ id: 'fan_1', at: [3.6, 1.6] }));
    const file = scratchFile(
      'task.json',
      taskWith({ apartment: 'den.json', goal: [{ object: 'fan', is_on: true }] }),
      folder,
    );
    const plans = readTasks(file).sources.map((source) =>
      proveTask(source).task.requiredActions.map(({ action }) => action),
    );
    expect(plans).toEqual([expect.arrayContaining(['move_forward', 'turn_on'])]);
  });

  it('has a task refused whose object is walled in', () => {
    const folder = dirname(
      scene(
        { id: 'fan_1', at: [3.7, 0.3] },
        { id: 'wardrobe_1', at: [2.45, 1], yaw: 90, width: 1.8 },
      ),
    );
    const file = scratchFile(
      'task.json',
      taskWith({ apartment: 'den.json', goal: [{ object: 'fan', is_on: true }] }),
      folder,
    );
    expect(() => readTasks(file).sources.map(proveTask)).toThrow('The agent cannot reach fan_1');
  });

  it.each([
    [
      { id: 'couch_1', at: [1, 1], style: 'baroque' },
      'objects[0].style: The styles of couch are plain, sectional',
    ],
    [
      { id: 'cuoch_1', at: [1, 1] },
      'objects[0].id: There is no class "cuoch". Did you mean "couch"?',
    ],
    [{ id: 'fan_1', at: [3, 3] }, 'objects[0].at: It lies in no room'],
    [{ id: 'cup_1', on: 'desk_1', at: [0, 0] }, 'objects[0].on: No surface "desk_1"'],
    [{ id: 'bed_1', at: [1, 3] }, 'rooms[0].entry: The agent cannot stand here'],
  ])('is refused for %j', (object, cause) => {
    expect(() => loadScene(scene(object))).toThrow(cause);
  });
});

it('explains a file that is nested without end', () => {
  expect(() => readTasks(scratchFile('t.json', '['.repeat(100_000)))).toThrow(
    't.json:1:101: It is nested too deeply',
  );
});

it('derives crossRoom from where the objects start', () => {
  expect(prove({ goal: [{ object: 'pillow', on_top_of: 'armchair' }] }).crossRoom).toBe(false);
  expect(prove({ goal: [{ object: 'pillow', on_top_of: 'desk' }] }).crossRoom).toBe(true);
});

it('selects by tier, id and glob, in the order of the suite', () => {
  const ids = (selection: string) => selectTasks(selection).sources.map(({ task }) => task.id);
  expect(ids('R-5-04, B-?-01,B-1-01')).toEqual(['B-1-01', 'B-2-01', 'B-3-01', 'B-4-01', 'R-5-04']);
  expect(ids('reasoning')).toEqual(ids('R-*'));
  expect(() => ids('B-1-01,reasonin')).toThrow(
    'No task matches "reasonin". Did you mean "reasoning"?',
  );
});
