import type { Target } from '../target';
import { bundle } from './bundle';
import { house } from './house';
import { protocol } from './protocol';
import { reply } from './reply';
import { response } from './response';
import { scene } from './scene';
import { study } from './study';
import { task } from './task';
import { template } from './template';

/** With the number of cases in the tests' round and in the benchmark's. */
export const TARGETS: Readonly<Record<string, { target: Target; short: number; long: number }>> = {
  reply: { target: reply, short: 300, long: 5000 },
  response: { target: response, short: 150, long: 3000 },
  template: { target: template, short: 200, long: 3000 },
  study: { target: study, short: 150, long: 3000 },
  protocol: { target: protocol, short: 100, long: 2000 },
  task: { target: task, short: 100, long: 2000 },
  scene: { target: scene, short: 40, long: 600 },
  house: { target: house, short: 15, long: 200 },
  bundle: { target: bundle, short: 40, long: 500 },
};
