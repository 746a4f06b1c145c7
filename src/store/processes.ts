import { codeOf } from '../base/errors';

/** Whether any process has this id. It may be another than the one that had it first. */
export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
