import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BufferSource, Input, MP4 } from 'mediabunny';
import { expect, it } from 'vitest';
import { findChromium } from '../src/host/programs';
import { commandLine } from './support/cli';
import { seed } from './support/database';

it('writes an MP4 of some steps, and never over a file', async ({ skip }) => {
  const { prism, database, folder } = commandLine({
    PRISM_BROWSER: findChromium() ?? skip('no Chromium or Chrome'),
  });
  const { episodes } = await seed(database, { agent: 'oracle', name: 'won', tasks: 'B-1-01' });
  const file = join(folder, 'film.mp4');
  const film = (...flags: string[]) =>
    prism('export', ...flags, '--format', 'mp4', '--steps', '1', '--out', file, '--json');

  const { stdout, stderr } = await film('won', '--episode', 'B-1-01');
  expect(stderr).toContain('100%');
  expect(JSON.parse(stdout)).toEqual({ file, format: 'mp4', episodes, steps: [1] });
  const bytes = readFileSync(file);
  const input = new Input({ source: new BufferSource(bytes), formats: [MP4] });
  const track = await input.getPrimaryVideoTrack();
  expect(await track?.getDecoderConfig()).toMatchObject({
    codec: expect.stringMatching(/^avc1/),
    codedWidth: 1280,
    codedHeight: 720,
  });
  // The step, and then the outcome.
  expect(await input.computeDuration()).toBeCloseTo(6.5, 1);

  expect(await film('--episode', episodes.join())).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(await prism('export', 'won', '--format', 'gif', '--out', file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('ends in .mp4'),
  });
  expect(readdirSync(folder).filter((name) => name.startsWith('film'))).toEqual(['film.mp4']);
});
