import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError, type Fault } from '../base/errors';
import type { Task } from '../sim/task/task';
import { readForm, TASK_FORM } from './file-forms';
import { FILE_LIMITS } from './file-limits';
import { JSON_EXTENSION, readJson, type JsonDocument } from './json-document';
import { filesIn, isFolder, pathFrom } from './text-file';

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
  const sources: TaskSource[] = [];
  for (const [index, value] of values.entries()) {
    const explain = (fault: Fault): string =>
      document.explain({
        message: fault.message,
        path: isList ? [index, ...fault.path] : fault.path,
      });
    if (problems.length >= FILE_LIMITS.faults) {
      problems.push(explain({ path: [], message: 'With so many faults, the rest is not read.' }));
      break;
    }
    const faults: Fault[] = [];
    const task = readForm(TASK_FORM, value, faults);
    problems.push(...faults.slice(0, FILE_LIMITS.faults).map(explain));
    if (task) sources.push({ task, folders, explain });
  }
  return { sources, problems };
}

function readTaskFile(file: string): TaskReading {
  return tasksIn(readJson(file), [dirname(file), '.']);
}

/** The scenes that its tasks name may lie beside them. */
function readFolder(folder: string): TaskReading[] {
  const files = filesIn(folder)
    .filter((name) => !name.startsWith('.') && JSON_EXTENSION.test(name))
    .sort()
    .map((name) => ({ file: resolve(folder, name), reading: readTaskFile(join(folder, name)) }));
  const apartments = new Set(
    files.flatMap(({ reading }) => reading.sources.map(({ task }) => task.apartment)),
  );
  const scenes = new Set([...apartments].map((name) => pathFrom(folder, name)));
  return files
    .filter(({ file, reading }) => reading.sources.length > 0 || !scenes.has(file))
    .map(({ reading }) => reading);
}

function readAnew(path: string): TaskReading {
  const readings = isFolder(path) ? readFolder(path) : [readTaskFile(path)];
  const problems = readings.flatMap((reading) => reading.problems);

  const byId = new Map<string, TaskSource>();
  for (const source of readings.flatMap((reading) => reading.sources)) {
    const { id } = source.task;
    if (!byId.has(id)) byId.set(id, source);
    else if (problems.length < FILE_LIMITS.faults)
      problems.push(source.explain({ path: ['id'], message: `"${id}" is used twice.` }));
  }
  if (byId.size + problems.length === 0) throw new InputError(`${path}: It holds no tasks.`);
  return { sources: [...byId.values()], problems };
}

/** Differs once the file, or any in the folder, has changed. Null for what must be read each time, such as a pipe. */
function stampOf(path: string): string | null {
  const files = isFolder(path) ? filesIn(path).map((name) => join(path, name)) : [path];
  try {
    const stats = files.map((file) => ({
      file: resolve(file),
      stats: statSync(file, { bigint: true }),
    }));
    if (!stats.every((each) => each.stats.isFile())) return null;
    return stats
      .map(({ file, stats: { ino, size, ctimeNs } }) => [file, ino, size, ctimeNs].join())
      .join();
  } catch {
    // Reading it names the cause.
    return null;
  }
}

const MOST_KEPT = 8;

/** By path, the least recently read first. An outside agent names its file at every reset. */
const kept = new Map<string, { readonly stamp: string | null; readonly reading: TaskReading }>();

/** A task file, or all those in a folder. Throws if one is not JSON, or there is no task. */
export function readTasks(path: string): TaskReading {
  const [stamp, known] = [stampOf(path), kept.get(path)];
  const reading = stamp !== null && known?.stamp === stamp ? known.reading : readAnew(path);
  kept.delete(path);
  kept.set(path, { stamp, reading });
  for (const stale of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(stale);
  return reading;
}
