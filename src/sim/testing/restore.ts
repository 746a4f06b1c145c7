/** Run in a process of its own: takes the commands on standard input, each list from its own state. */
import { json } from 'node:stream/consumers';
import { hashOf } from '../../base/hash';
import type { Command } from '../actions/command';
import type { Task } from '../task/task';
import type { WorldState } from '../world/state';
import { simulate } from './apartment';

const { task, cases } = (await json(process.stdin)) as {
  task: Task;
  cases: { state: WorldState | null; commands: Command[] }[];
};
const simulation = simulate(task);
const hashes = cases.map(({ state, commands }) => {
  let current = state ?? simulation.start;
  return commands.map((command) => hashOf((current = simulation.step(current, command).state)));
});
console.log(JSON.stringify(hashes));
