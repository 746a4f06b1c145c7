/** Only one process can use a profile, so a later launch hands its request to the first. */
import { lstatSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { databaseFile } from '../host/installation';
import { DEV_SERVER } from './security';

/** Chromium's names for the lock, on Unix and on Windows. */
const LOCK_FILES = ['SingletonLock', 'lockfile'];

const launchRequestSchema = z.object({
  /** Null if the launch names none, as from the app's icon. */
  database: z.string().refine(isAbsolute).nullable(),
  link: z.string(),
});
export type LaunchRequest = z.infer<typeof launchRequestSchema>;

export const OWN_REQUEST: LaunchRequest = {
  database: process.env.PRISM_DB ? databaseFile() : null,
  link: process.env.PRISM_LINK ?? '',
};

function isInProfile(name: string): boolean {
  try {
    lstatSync(join(app.getPath('userData'), name));
    return true;
  } catch {
    return false;
  }
}

/** Whether another process has the profile, and has been given this launch's request. */
export function handOver(): boolean {
  // Hot reload starts the next process before the last has ended.
  if (DEV_SERVER) return false;
  // The lock is also refused where it cannot be made, as on a full disk.
  return !app.requestSingleInstanceLock(OWN_REQUEST) && LOCK_FILES.some(isInProfile);
}

/** Requests are handled one at a time, and wait until the window is ready. */
export function onLaterLaunch(ready: Promise<(request: LaunchRequest) => Promise<void>>): void {
  let turn = Promise.resolve();
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const request = launchRequestSchema.safeParse(data).data ?? { database: null, link: '' };
    turn = turn.then(async () => (await ready)(request));
  });
}
