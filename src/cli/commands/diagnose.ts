import type { Command } from 'commander';
import { isFailure } from '../../analysis/outcome';
import { InputError } from '../../base/errors';
import { plural } from '../../base/format';
import { ENDPOINT_SETTINGS, type EndpointSettings } from '../../models/settings';
import type { EpisodeView } from '../../service/episodes/views';
import { FAILURES_HELP, list, RUN_HELP, WHERE_HELP } from '../arguments';
import { withService, type Context } from '../context';
import { diagnosisText } from '../diagnosis-text';
import { EXIT } from '../failure';
import { warn } from '../output';
import { addFlags } from '../setting-flags';

interface Flags extends EndpointSettings {
  readonly episodes?: string[];
  readonly where?: string;
  readonly stepsToGo?: true;
}

/** `wanted` are tasks, or the beginnings of episodes' ids. */
export async function failuresOf(
  { api }: Context,
  run: string,
  wanted: readonly string[] | undefined,
  where?: string,
): Promise<EpisodeView[]> {
  const failures = (await api.episodes.list({ run, where })).filter(({ outcome }) =>
    isFailure(outcome),
  );
  const fits = ({ id, task }: EpisodeView, name: string): boolean =>
    task === name || id.startsWith(name);
  const missing = wanted?.find((name) => !failures.some((each) => fits(each, name)));
  if (missing !== undefined)
    throw new InputError(`"${run}" has no failure "${missing}".`, 'episodes');
  return failures.filter((each) => wanted?.some((name) => fits(each, name)) ?? true);
}

async function diagnose(
  context: Context,
  run: string,
  { episodes, where, stepsToGo, ...endpoint }: Flags,
): Promise<void> {
  const { api, answer } = context;
  const failures = await failuresOf(context, run, episodes, where);
  const found = [];
  for (const failure of failures) {
    const episode = failure.id;
    if (Object.keys(endpoint).length > 0 && failure.steps > 0) {
      const { refusal } = await api.diagnosis.ask({ episode, ...endpoint });
      if (refusal) {
        warn(`${failure.task}: ${refusal}`);
        process.exitCode = EXIT.failed;
      }
    }
    const course = (stepsToGo ?? episodes) ? await api.diagnosis.course({ episode }) : null;
    found.push({ failure, diagnosis: await api.diagnosis.get({ episode }), course });
  }
  const tally = [...Map.groupBy(found, ({ diagnosis }) => diagnosis.suggestions[0]?.mode)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([mode, { length }]) => `${length} ${mode ?? 'none'}`);
  const texts = found.map(({ failure, diagnosis, course }) =>
    diagnosisText(failure, diagnosis, course),
  );
  answer(
    found.map(({ diagnosis, course }) => ({ id: diagnosis.episode, ...diagnosis, course })),
    () =>
      failures.length === 0
        ? `No episode ${where ? 'that matches ' : ''}has failed.`
        : [
            ...texts,
            `Suggested for ${plural(failures.length, 'failure')}: ${tally.join(', ')}.`,
          ].join('\n\n'),
  );
}

export function addDiagnoseCommand(program: Command): void {
  const command = program
    .command('diagnose')
    .description("give each failure's blocker and suggested mode, and say what was true")
    .argument('<run>', RUN_HELP)
    .option('--episodes <list>', `${FAILURES_HELP}. Implies --steps-to-go`, list)
    .option('--where <query>', WHERE_HELP)
    .option('--steps-to-go', 'also ask the solver at every step, which takes longer');
  addFlags(command, ENDPOINT_SETTINGS, 'A second opinion, at one call for each failure:');
  command.action((run: string, flags: Flags) =>
    withService(command, { create: false }, (context) => diagnose(context, run, flags)),
  );
}
