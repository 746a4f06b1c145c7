import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, type Fault } from '../sim/faults';
import { taskSchema, type Task } from '../sim/task/task';
import { readJson, validate, type JsonDocument } from './json-document';

/** A well-formed task, which may yet make no sense in its scene. */
export interface TaskSource {
  readonly task: Task;
  /** Where a scene file that it names is looked for. */
  readonly folders: readonly string[];
  readonly explain: JsonDocument['explain'];
}

export interface TaskReading {
  readonly sources: readonly TaskSource[];
  /** What is wrong with the tasks that are not among `sources`, one line each. */
  readonly problems: readonly string[];
}

export function tasksIn(document: JsonDocument, folders: readonly string[]): TaskReading {
  const isList = Array.isArray(document.value);
  const values: unknown[] = Array.isArray(document.value) ? document.value : [document.value];
  const problems: string[] = [];
  const sources = values.flatMap((value, index) => {
    const explain = (fault: Fault): string =>
      document.explain({
        message: fault.message,
        path: isList ? [index, ...fault.path] : fault.path,
      });
    const faults: Fault[] = [];
    const task = validate(taskSchema, value, faults);
    problems.push(...faults.map(explain));
    return task ? [{ task, folders, explain }] : [];
  });
  return { sources, problems };
}

/** A task file, or every `.json` file in a folder. Throws if one is not JSON, or there is no task. */
export function readTasks(path: string): TaskReading {
  const files = statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(path)
        .filter((name) => /^[^.].*\.json$/i.test(name))
        .sort()
        .map((name) => join(path, name))
    : [path];
  const readings = files.map((file) => tasksIn(readJson(file), [dirname(file), '.']));
  const problems = readings.flatMap((reading) => reading.problems);

  const byId = new Map<string, TaskSource>();
  for (const source of readings.flatMap((reading) => reading.sources)) {
    const { id } = source.task;
    if (byId.has(id))
      problems.push(source.explain({ path: ['id'], message: `"${id}" is used twice.` }));
    else byId.set(id, source);
  }
  if (byId.size + problems.length === 0) throw new InputError(`${path}: It holds no tasks.`);
  return { sources: [...byId.values()], problems };
}
