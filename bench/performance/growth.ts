/** Bytes stored a step, and the time to read the last call, as a prompt grows with its episode. */
import { statSync } from 'node:fs';
import { formatNumber } from '../../src/base/format';
import { openService } from '../../src/service/service';
import { prism, scratch } from '../support/processes';
import { countOf } from '../support/query';
import { scriptedEndpoint } from '../support/scripted-endpoint';
import type { Measurement } from './figures';

const MOST_GROWTH = 1.5;

/** The script never wins these, so every episode reaches the step limit. */
const TASKS = 'L-8-03,L-9-29';

const AGENTS = [
  ['--agent', 'react'],
  ['--agent', 'tools'],
  ['--preset', 'raw-history'],
];

interface Size {
  readonly bytes: number;
  readonly steps: number;
  readonly readMs: number;
}

async function sizeAfter(database: string, flags: readonly string[], limit: number): Promise<Size> {
  await prism(
    database,
    'run',
    ...flags,
    '--name',
    'a',
    '--tasks',
    TASKS,
    '--max-steps',
    String(limit),
  );
  const { api, workspace } = await openService({ database, create: false, onFault: console.error });
  const [{ id: episode } = { id: '' }] = await api.episodes.list({ run: 'a' });
  const began = performance.now();
  await api.episodes.calls({ episode, step: limit });
  const readMs = performance.now() - began;
  await workspace.close();
  return { bytes: statSync(database).size, steps: countOf(database, 'steps'), readMs };
}

export async function growthFigures(): Promise<Measurement[]> {
  using folder = scratch();
  using endpoint = await scriptedEndpoint();
  const figures: Measurement[] = [];
  for (const [flag = '', name = ''] of AGENTS) {
    const play = (limit: number): Promise<Size> =>
      sizeAfter(folder.file(`${name}-${limit}.db`), [...endpoint.flags, flag, name], limit);
    const [start, short, long] = [await play(1), await play(100), await play(1000)];
    // The schema and the scenes would hide a short episode's own bytes.
    const perStep = ({ bytes, steps }: Size): number =>
      (bytes - start.bytes) / (steps - start.steps);
    figures.push({
      work: `\`${name}\`, whose last call is read in ${formatNumber(long.readMs)} ms`,
      ours: `${formatNumber(perStep(long))} bytes a step at 1,000 steps`,
      peer: `${formatNumber(perStep(short))} at 100`,
      target: `${MOST_GROWTH}×`,
      isMet: perStep(long) <= MOST_GROWTH * perStep(short),
    });
  }
  return figures;
}
