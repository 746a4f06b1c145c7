import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import { isPlayedByProtocol } from '../../agents/registry';
import {
  describeEstimate,
  describeSkipped,
  type AttributionEstimate,
} from '../../analysis/attribution/words';
import { InputError } from '../../base/errors';
import type { AttributionRequest } from '../../service/attribution/requests';
import type { RunView } from '../../service/runs/views';
import { AIDS } from '../../sim/aids';
import { FAILURES_HELP, list, price, RUN_HELP, wholeNumber } from '../arguments';
import { withService, type Context } from '../context';
import { causesText } from '../diagnosis-text';
import { EXIT } from '../failure';
import { aidsText } from '../findings-text';
import { follow } from '../follow';
import { warn } from '../output';
import { addCapFlags, capsIn } from '../setting-flags';
import { failuresOf } from './diagnose';

interface Flags extends Omit<AttributionRequest, 'run'> {
  readonly aids?: string[];
  readonly finding?: number;
  readonly dryRun?: true;
  readonly yes?: true;
}

/** A script is not asked: it has the estimate from --dry-run, and the caps. */
async function agrees(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y/i.test(await terminal.question('Go on? [y/N] ').catch(() => ''));
  } finally {
    terminal.close();
  }
}

/** Shows the cost, and says whether to start. */
async function isApproved(
  { answer }: Context,
  estimate: AttributionEstimate,
  { dryRun, yes }: Flags,
): Promise<boolean> {
  const skipped = estimate.skipped?.map(describeSkipped) ?? [];
  const text = [describeEstimate(estimate), ...skipped].join('\n');
  if (dryRun) {
    answer(estimate, () => `${text}\nNothing was run or stored.`);
    return false;
  }
  warn(text);
  if (estimate.steps[1] === 0 || estimate.tokens?.[1] === 0 || yes || (await agrees())) return true;
  process.exitCode = EXIT.failed;
  return false;
}

async function followReruns(context: Context, reruns: RunView | null): Promise<void> {
  const [ended] = reruns ? await follow(context, [reruns]) : [];
  const trouble = ended?.pause ?? ended?.lastError;
  if (trouble) warn(trouble);
  if (ended?.status === 'unfinished') warn('Nothing is lost: "prism attribute" goes on from here.');
  if (ended?.status === 'running')
    warn(
      'Another process is playing the reruns, and has taken these up. Ask again when it is done.',
    );
}

async function requestOf(
  context: Context,
  run: string,
  flags: Flags,
): Promise<Omit<AttributionRequest, 'decisiveStep'>> {
  const chosen = flags.episodes && (await failuresOf(context, run, flags.episodes));
  const { repeats, concurrency, baseUrl, apiKeyEnv, price } = flags;
  return {
    run,
    episodes: chosen?.map(({ id }) => id),
    repeats,
    concurrency,
    baseUrl,
    apiKeyEnv,
    price,
    ...capsIn(flags),
  };
}

async function withRepairs(context: Context, run: string, flags: Flags): Promise<void> {
  const { api, answer } = context;
  if (flags.finding !== undefined)
    throw new InputError(
      'Only aids are pooled over a finding. Add --aids all, or name some.',
      'finding',
    );
  const request = { ...(await requestOf(context, run, flags)), decisiveStep: flags.decisiveStep };
  if (!(await isApproved(context, await api.attribution.estimate(request), flags))) return;
  await followReruns(context, (await api.attribution.start(request)).reruns);
  const report = await api.attribution.report({ run });
  const failures = await failuresOf(context, run, undefined);
  answer(report, () => causesText(report, failures));
}

async function withAids(
  context: Context,
  run: string,
  aids: string[],
  flags: Flags,
): Promise<void> {
  const { api, answer } = context;
  const { finding } = flags;
  const request = { ...(await requestOf(context, run, flags)), aids, finding };
  const estimate = await api.aids.estimate({
    run,
    aids,
    finding,
    episodes: request.episodes,
    repeats: request.repeats,
  });
  const isOutside = isPlayedByProtocol(await api.runs.get({ run }));
  if (isOutside && !flags.dryRun && estimate.steps[1] > 0)
    throw new InputError(
      `An outside agent played "${run}", so only that agent can play the reruns. ` +
        'Call attribute(agent, run) in Python, or send the protocol\'s "aids". This command then prints the results.',
    );
  if (!(await isApproved(context, estimate, flags))) return;
  // With nothing to play it only reads, as a read-only file allows.
  if (!isOutside && estimate.steps[0] > 0)
    await followReruns(context, (await api.aids.start(request)).reruns);
  const report = await api.aids.report({ run, finding });
  answer(report, () => aidsText(report, estimate, finding === undefined));
}

export function addAttributeCommand(program: Command): void {
  const command = program
    .command('attribute')
    .description("find each failure's cause, by rerunning it with one thing repaired at a time")
    .argument('<run>', RUN_HELP)
    .option('--episodes <list>', FAILURES_HELP, list)
    .option(
      '--aids <list>',
      `change the task instead, for any agent: ${AIDS.join(', ')}, head_start:STEPS, or all`,
      list,
    )
    .option('--finding <number>', 'with --aids: only the failures of this finding', wholeNumber)
    .option(
      '--repeats <number>',
      "a model's reruns in each arm (default: as before, or else 5; 1 with --aids)",
      wholeNumber,
    )
    .option('--no-decisive-step', 'do not search for the latest step from which a repair rescues')
    .option('--concurrency <number>', "reruns at once (default: the run's)", wholeNumber)
    .option('--base-url <url>', "where the run's model is served now (default: where it was)")
    .option('--api-key-env <variable>', 'the environment variable that holds its key')
    .option('--price <in,out[,cached]>', "dollars for a million tokens (default: the run's)", price)
    .option('--dry-run', 'print the cost, and run nothing')
    .option('--yes', 'do not ask before spending tokens');
  addCapFlags(command).action((run: string, flags: Flags) =>
    withService(command, { create: false }, (context) =>
      flags.aids ? withAids(context, run, flags.aids, flags) : withRepairs(context, run, flags),
    ),
  );
}
