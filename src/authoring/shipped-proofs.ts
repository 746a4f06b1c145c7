/** The tests replay the plans of the 300 shipped tasks, and list them in `tasks/proofs.txt`, so that a run need not. */
import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memo } from '../base/memo';
import { TASKS_FOLDER } from '../host/paths';
import { RULES_VERSION } from '../sim/rules';
import type { Scene } from '../sim/scene/scene';
import type { Simulation } from '../sim/simulation';

export const PROOFS_FILE = join(TASKS_FOLDER, 'proofs.txt');

const sceneHashOf = memo((scene: Scene) => hash('sha256', JSON.stringify(scene)));

/** The hash of all that a proof rests on: the rules, the limits, the scene with its assets, and the task with its plan. */
export function proofKeyOf({ limits, scene, task }: Simulation): string {
  return hash('sha256', JSON.stringify([RULES_VERSION, limits, sceneHashOf(scene), task])).slice(
    0,
    24,
  );
}

let listed: ReadonlySet<string> | undefined;

export function hasShippedProof(simulation: Simulation): boolean {
  listed ??= new Set(existsSync(PROOFS_FILE) ? readFileSync(PROOFS_FILE, 'utf8').split('\n') : []);
  return listed.has(proofKeyOf(simulation));
}
