/** Whether models that were trained on photographs name what the agent has walked up to. */
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { PACKAGE_ROOT } from '../../src/host/paths';
import { scratch } from '../support/processes';
import { pythonScripts } from '../support/python';
import { markdownTable } from '../support/table';
import type { Labels } from './labels';
import type { Box, Visit } from './visits';

const CONFIDENCE = 0.7;
/** Intersection over union. It is low because an object's bounds are wider than its outline. */
const OVERLAP = 0.25;

const runScript = pythonScripts(
  join(PACKAGE_ROOT, 'bench/look'),
  process.env.PRISM_LOOK_VENV ?? join(tmpdir(), 'prism-bench-look'),
);

const guessSchema = z.object({
  label: z.string(),
  score: z.number(),
  box: z.tuple([z.number(), z.number(), z.number(), z.number()]),
});
type Guess = z.infer<typeof guessSchema>;

function overlap(a: Box, b: Box): number {
  const area = ([left, top, right, bottom]: Box): number =>
    Math.max(0, right - left) * Math.max(0, bottom - top);
  const shared = area([
    Math.max(a[0], b[0]),
    Math.max(a[1], b[1]),
    Math.min(a[2], b[2]),
    Math.min(a[3], b[3]),
  ]);
  return shared / (area(a) + area(b) - shared);
}

/** What a guess with the right label must also meet, by the column that counts it. */
const CRITERIA = {
  detector: {
    Named: ({ score, box }, visit) => score >= CONFIDENCE && overlap(box, visit.box) >= OVERLAP,
    'Named anywhere in the picture': ({ score }) => score >= CONFIDENCE,
  },
  classifier: { 'Among the first five': () => true },
} satisfies Record<string, Record<string, (guess: Guess, visit: Visit) => boolean>>;

export type Model = keyof typeof CRITERIA;

export async function scoreText(model: Model, labels: Labels, visits: Visit[]): Promise<string> {
  using folder = scratch();
  writeFileSync(
    folder.file('visits.json'),
    JSON.stringify(visits.map((visit) => ({ ...visit, labels: labels.get(visit.class) }))),
  );
  const printed = await runScript('recognise.py', model, folder.file('visits.json'));
  const guesses = z.array(z.array(guessSchema)).parse(JSON.parse(printed));
  const results = visits.map((visit, index) => ({
    visit,
    right: (guesses[index] ?? []).filter(({ label }) => labels.get(visit.class)?.includes(label)),
  }));
  const row = (name: string, own: typeof results): string[] => [
    name,
    String(own.length),
    ...Object.values<(guess: Guess, visit: Visit) => boolean>(CRITERIA[model]).map((meets) => {
      const count = own.filter(({ visit, right }) => right.some((guess) => meets(guess, visit)));
      return `${count.length} (${((100 * count.length) / own.length).toFixed(1)}%)`;
    }),
  ];
  const classes = [...Map.groupBy(results, ({ visit }) => visit.class)];
  return markdownTable(
    ['Class', 'Objects', ...Object.keys(CRITERIA[model])],
    [...classes.map(([name, own]) => row(name, own)).sort(), row('**All**', results)],
  );
}
