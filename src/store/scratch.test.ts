import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../authoring/testing/folder';
import { makeScratchFolder } from './scratch';

it('clears away only the old folders of processes that have ended', () => {
  const parent = scratchFolder();
  const { pid: ended } = spawnSync(process.execPath, ['--version']);
  function left(name: string, hours: number): string {
    const [folder, time] = [join(parent, name), Date.now() / 1000 - hours * 3600];
    mkdirSync(folder);
    writeFileSync(join(folder, '0.db'), '');
    utimesSync(folder, time, time);
    return name;
  }
  left(`prism-scratch-${ended}-killed`, 25);
  const kept = [
    left(`prism-scratch-${ended}-recent`, 1),
    left(`prism-scratch-${process.pid}-living`, 25),
    left(`prism-${ended}-others`, 25),
  ];
  const made = basename(makeScratchFolder(parent));
  expect(readdirSync(parent).sort()).toEqual([...kept, made].sort());
});
