import { mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import type { Fault } from '../base/errors';
import { SCENES_FOLDER } from '../host/paths';
import { CLASS_NAMES } from '../sim/catalogue/classes';
import { loadPhysics } from '../sim/physics/rapier';
import { FILE_LIMITS } from './file-limits';
import { inlineJson, readJson, validate } from './json-document';
import { lineFinder } from './json-places';
import { parseJsonText } from './json-text';
import { loadScene } from './load-scene';
import { proveTask } from './prove-task';
import { readTasks, tasksIn } from './read-tasks';
import { selectTasks } from './select-tasks';
import { classOrId } from './spelling';
import { scratchFile, scratchFolder } from './testing/folder';

await loadPhysics();

const TASK = {
  id: 'Café-1',
  tier: 'long_horizon',
  scenario: 9,
  apartment: 'apartment_1',
  instruction: 'Préparez la Soirée TV ☕',
  start: { room: 'living_room' },
  initialStates: { tv_1: { is_on: true } },
  goal: [
    { id: 'A', object: ['table_lamp', 'tv_1'], count: 'all', is_on: true },
    { anyOf: [[{ object: 'pillow', on_top_of: 'armchair', after: ['A'] }]] },
  ],
  requiredActions: [{ action: 'turn_left', target: '-45' }],
};
const OTHER = { ...TASK, id: 'Café-2' };

const DEN = {
  id: 'den',
  start: 'the_den',
  rooms: [
    {
      id: 'the_den',
      polygon: [
        [0, 0],
        [4, 0],
        [4, 3],
        [0, 3],
      ],
      entry: { at: [2, 2.4], yaw: 180 },
      floor: 'oak_floor',
    },
  ],
  objects: [
    { id: 'desk_1', at: [2, 0.5] },
    { id: 'table_lamp_1', on: 'desk_1', at: [0.4, 0] },
  ],
};
const IN_DEN = {
  id: 'den-1',
  tier: 'basic',
  scenario: 3,
  instruction: 'Switch the lamp on.',
  goal: [{ object: 'table_lamp', is_on: true }],
};

function read(content: unknown, name = 't.json') {
  const { sources, problems } = readTasks(scratchFile(name, content));
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return sources.map(({ task }) => task);
}

/** The JSON of a value, with these texts written another way. */
function retyped(value: object, spellings: Record<string, string>): string {
  return JSON.stringify(value).replace(
    /"([^"]*)"/g,
    (_, text: string) => `"${spellings[text] ?? text}"`,
  );
}

describe('tasks read the same', () => {
  const [one, two] = [JSON.stringify(TASK), JSON.stringify(OTHER)];
  const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

  it.each([
    ['JSON Lines', `${one}\n${two}\n`],
    ['JSON Lines with blank lines, comments and CRLF', `// two\r\n${one}\r\n\r\n${two} // last`],
    ['JSON Lines in UTF-16', utf16(`${one}\r\n${two}`)],
    ['big-endian UTF-16', utf16(`[${one},${two}]`).swap16()],
    [
      'indented objects in a row',
      [TASK, OTHER].map((task) => JSON.stringify(task, null, 2)).join('\n'),
    ],
    ['a $schema key', [{ $schema: 'task.schema.json', ...TASK }, OTHER]],
    ['null for an optional field', [{ ...TASK, explicit: null }, OTHER]],
  ])('as %s', (_, content) => {
    expect(read(content)).toEqual([TASK, OTHER]);
  });

  it('with names in another case, while ids and wording keep theirs', () => {
    const text = retyped(TASK, {
      long_horizon: 'Long-Horizon',
      apartment_1: 'Apartment_1',
      living_room: 'Living Room',
      tv_1: 'TV_1',
      table_lamp: 'TableLamp',
      all: 'ALL',
      pillow: 'Pillow',
      armchair: 'ArmChair',
      turn_left: 'Turn_Left',
    });
    expect(read(text)).toEqual([TASK]);
  });

  it('whichever class they name', () => {
    const written = CLASS_NAMES.map((name) => name.toUpperCase().replaceAll('_', ''));
    expect(written.map(classOrId)).toEqual(CLASS_NAMES);
  });

  it('from a folder of every kind of file, with their scene beside them', () => {
    const folder = join(scratchFolder(), 'Mes tâches, été');
    mkdirSync(folder);
    const task = (id: string) => JSON.stringify({ ...IN_DEN, id, apartment: 'den.json' });
    scratchFile('den.json', DEN, folder);
    scratchFile('a.JSON', task('a'), folder);
    scratchFile('b.jsonc', `// mine\n${task('b')}`, folder);
    scratchFile('c.jsonl', `${task('c')}\n${task('d')}`, folder);
    mkdirSync(join(folder, 'old.json'));
    scratchFile('._a.json', 'a resource fork', folder);
    const { sources, problems } = selectTasks(folder);
    expect(problems).toEqual([]);
    expect(sources.map((source) => proveTask(source).task.id)).toEqual(['a', 'b', 'c', 'd']);
  });

  it("when their scene's path was written on another system", () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'my scenes'));
    scratchFile('my scenes/séjour.json'.normalize('NFD'), DEN, folder);
    const apartment = 'my scenes\\séjour.json'.normalize('NFC');
    const { sources } = readTasks(scratchFile('t.json', { ...IN_DEN, apartment }, folder));
    expect(sources.map((source) => proveTask(source).simulation.scene.id)).toEqual(['den']);
  });

  it('when a tier or a list is chosen in another case', () => {
    expect(selectTasks('Long-Horizon, ABLATION')).toEqual(selectTasks('long_horizon,ablation'));
  });
});

describe('a scene', () => {
  it('reads the same with a $schema key and names in another case', () => {
    const text = retyped(
      { $schema: 'scene.schema.json', ...DEN },
      { the_den: 'The Den', oak_floor: 'Oak_Floor', desk_1: 'DESK_1', table_lamp_1: 'TableLamp_1' },
    );
    expect(loadScene(scratchFile('den.jsonl', text))).toEqual(
      loadScene(scratchFile('den.json', DEN)),
    );
  });

  it('is refused when its file holds two', () => {
    const file = scratchFile('den.jsonl', `${JSON.stringify(DEN)}\n`.repeat(2));
    expect(() => loadScene(file)).toThrow('Expected one scene, in { }, and not a list of 2.');
  });

  it('is refused for a misspelt key', () => {
    const file = scratchFile('den.json', retyped(DEN, { floor: 'flor' }));
    expect(() => loadScene(file)).toThrow(
      'rooms[0].flor: There is no such field. Did you mean "floor"?',
    );
  });
});

describe('a fault is named with its place and cause', () => {
  it.each([
    ['initialStates', 'initial_states', 'Did you mean "initialStates"?'],
    ['is_on', 'isOn', 'Did you mean "is_on"?'],
    ['after', 'afer', 'Did you mean "after"?'],
    ['tier', 'Tier', 'Did you mean "tier"?'],
    ['room', 'whereabouts', 'The fields here are room, pose.'],
  ])('for the key %s written as %s', (key, written, hint) => {
    expect(() => read(retyped(TASK, { [key]: written }))).toThrow(
      `${written}: There is no such field. ${hint}`,
    );
  });

  it('on the line of JSON Lines that holds it', () => {
    const text = `${JSON.stringify(TASK)}\n\n{"explicti": null, ${JSON.stringify(OTHER).slice(1)}`;
    expect(() => read(text, 't.jsonl')).toThrow(
      't.jsonl:3:14: [1].explicti: There is no such field',
    );
  });

  it.each([
    ['{"a": 1}\n{"a": 1 "b"}', ':2:9: This is not valid JSON: comma expected'],
    ['{"a": 1},\n{"a": 2}', ':1:9: This is not valid JSON: a comma follows the end'],
    ['[{"a": 1}]\n{"a": 2}', ':2:1: This is not valid JSON: end of file expected'],
    ['{"a": 1}\n{"a": ', ':2:7: This is not valid JSON: the file ends too soon'],
    ["{'a': 1}", 'straight double quotes'],
    ['{“a”: 1}', 'straight double quotes'],
    ['```json\n{}\n```', 'Remove the ``` lines'],
    [{ ...TASK, scenario: '9' }, 'scenario: Expected a number. Write it without quotes.'],
    [{ ...TASK, tier: 'Reasonning' }, 'tier: There is no such choice. Did you mean "reasoning"?'],
    ['{"a": True}', 'Write true, false or null'],
    ['{"a":\u00A01}', 'no-break space'],
    ['{"a": "scenes\\den.json"}', 'In a path, write /'],
    ['{"__proto__": {}}', '"__proto__" cannot be a key'],
    [Buffer.from('{"a": 1}', 'utf16le'), 'UTF-16 without a byte order mark'],
    [{ ...TASK, initialStates: { tv_1: {}, TV_1: {} } }, 'initialStates.TV_1: "tv_1" stands twice'],
  ])('for %j', (content, cause) => {
    expect(() => read(content)).toThrow(cause);
  });
});

describe('limits', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

  it('refuses a file of too many bytes', () => {
    const file = scratchFile('t.json', '[');
    truncateSync(file, FILE_LIMITS.bytes + 1);
    expect(() => readJson(file)).toThrow('It is larger than the limit of 100 MB');
  });

  it('reads 100 levels, and refuses 101', () => {
    expect(JSON.stringify(parseJsonText(nested(100)).value)).toBe(nested(100));
    expect(() => parseJsonText(nested(101))).toThrow('the limit is 100 levels');
  });

  it('finds a repeated key among 300,000', () => {
    const keys = Array.from({ length: 300_000 }, (_, index) => `"k${index}": 0,\n`).join('');
    expect(() => read(`{${keys}"k7": 0}`)).toThrow(':300001:1: The key "k7" stands twice');
  });

  it('refuses a task of too many values or clauses, or that an agent nested too deeply', () => {
    const goal = (length: number) => Array.from({ length }, () => ({ object: 'tv', is_on: true }));
    expect(() => read({ ...TASK, goal: goal(40_000) })).toThrow('A task may hold 100,000 values');
    expect(() => read({ ...TASK, goal: [{ anyOf: [goal(201)] }] })).toThrow('may have 200 clauses');
    const sent = inlineJson('task', { ...TASK, goal: JSON.parse(nested(20_000)) });
    expect(tasksIn(sent, []).problems).toEqual([expect.stringContaining('nested 100 deep')]);
  });

  it('refuses a scene of too many objects before building it', () => {
    const objects = Array.from({ length: 2001 }, (_, n) => ({ id: `cup_${n}`, at: [1, 1] }));
    expect(() => loadScene(scratchFile('den.json', { ...DEN, objects }))).toThrow(
      'objects: Expected at most 2,000 items',
    );
  });

  it('does not quote the whole of an endless key', () => {
    const { problems } = readTasks(scratchFile('t.json', { ...TASK, ['k'.repeat(50_000)]: 0 }));
    expect(problems).toEqual([expect.stringMatching(/: k{500}…k{500}: There is no such field/)]);
  });

  it('does not quote the whole of an endless name, path or selection', () => {
    const long = 'k'.repeat(300_000);
    const sent = tasksIn(inlineJson('task', { ...TASK, [long]: 0 }), []);
    expect(sent.problems).toEqual([
      expect.stringMatching(/^task\.k{495}…k{500}: There is no such/),
    ]);
    // Windows tells no difference between the two.
    expect(() => readJson(long)).toThrow(
      /^k{500}…k{500}: (The name is too long for a|There is no such) file\.$/,
    );
    expect(() => selectTasks('*?'.repeat(40_000))).toThrow(/^No task matches ".{1001}"\. Give all/);
  });

  it.each([
    [
      { goal: [{ object: 'tv', is_on: true, after: Array(401).fill('A') }] },
      'goal[0].after: Expected at most',
    ],
    [
      {
        initialStates: Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`cup_${n}`, {}])),
      },
      'initialStates: A task may set up 2,000 objects, and no more',
    ],
  ])('refuses a task whose lists would take minutes to check: %#', (fields, cause) => {
    expect(() => read({ ...TASK, ...fields })).toThrow(cause);
  });

  it('refuses a plan that is too long without playing it', () => {
    const requiredActions = Array(5000).fill({ action: 'fly' });
    const { sources } = readTasks(scratchFile('t.json', { ...TASK, requiredActions }));
    expect(() => sources.map(proveTask)).toThrow('Its plan takes 5000 steps');
  });

  it("lists the first 100 of a scene's faults, and of ids that are used twice", () => {
    const objects = Array.from({ length: 300 }, (_, n) => ({ id: `zebra_${n}`, at: [1, 1] }));
    expect(() => loadScene(scratchFile('den.json', { ...DEN, objects }))).toThrow(
      /^(.*den\.json:.*\n){99}.*objects\[99\].*$/,
    );
    expect(readTasks(scratchFile('t.json', Array(300).fill(TASK))).problems).toHaveLength(100);
  });

  it('says so when there are more faults than zod can list', () => {
    const faults: Fault[] = [];
    validate(
      z.object({ all: z.array(z.array(z.string())) }),
      { all: [Array(200_000).fill(0)] },
      faults,
    );
    expect(faults).toEqual([{ path: [], message: 'It has too many faults to list.' }]);
  });

  it('stops listing faults after 100', () => {
    const { problems } = readTasks(scratchFile('t.json', Array(5000).fill(0)));
    expect(problems).toHaveLength(101);
    expect(problems.at(-1)).toContain('[100]: With so many faults, the rest is not read.');
  });
});

it('parses what JSON.parse does', async () => {
  const scene = readFileSync(join(SCENES_FOLDER, 'apartment_1.json'), 'utf8');
  const texts = fc.json({ maxDepth: 5 }).filter((text) => !text.includes('"__proto__"'));
  await fc.assert(
    fc.property(texts, (text) => {
      expect(JSON.stringify(parseJsonText(text).value)).toBe(JSON.stringify(JSON.parse(text)));
    }),
    { examples: [[scene]] },
  );
});

it('counts lines and columns in whatever order it is asked', async () => {
  const texts = fc.array(fc.constantFrom('a', '\n', '\r', '\r\n')).map((parts) => parts.join(''));
  await fc.assert(
    fc.property(texts, fc.array(fc.nat()), (text, numbers) => {
      const lineAt = lineFinder(text);
      for (const offset of numbers.map((number) => number % (text.length + 1))) {
        if (text[offset] === '\n') continue;
        const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
        expect(lineAt(offset)).toBe(`${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`);
      }
    }),
  );
});
