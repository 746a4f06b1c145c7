import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import { describeEstimate } from '../../analysis/attribution/words';
import type { AttributionRequest } from '../../service/attribution/requests';
import { FAILURES_HELP, list, price, RUN_HELP, wholeNumber } from '../arguments';
import { withService, type Context } from '../context';
import { causesText } from '../diagnosis-text';
import { EXIT } from '../failure';
import { follow } from '../follow';
import { warn } from '../output';
import { addCapFlags, capsIn } from '../setting-flags';
import { failuresOf } from './diagnose';

interface Flags extends Omit<AttributionRequest, 'run'> {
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

async function attribute(
  context: Context,
  run: string,
  { dryRun, yes, ...flags }: Flags,
): Promise<void> {
  const { api, answer } = context;
  const chosen = flags.episodes && (await failuresOf(context, run, flags.episodes));
  const request = { ...flags, ...capsIn(flags), run, episodes: chosen?.map(({ id }) => id) };
  const estimate = await api.attribution.estimate(request);
  if (dryRun) {
    answer(estimate, () => `${describeEstimate(estimate)}\nNothing was run or stored.`);
    return;
  }
  warn(describeEstimate(estimate));
  if (estimate.steps[1] > 0 && estimate.tokens?.[1] !== 0 && !yes && !(await agrees())) {
    process.exitCode = EXIT.failed;
    return;
  }
  const { reruns } = await api.attribution.start(request);
  const [ended] = reruns ? await follow(context, [reruns]) : [];
  const trouble = ended?.pause ?? ended?.lastError;
  if (trouble) warn(trouble);
  if (ended?.status === 'unfinished') warn('Nothing is lost: "prism attribute" goes on from here.');
  if (ended?.status === 'running')
    warn(
      'Another process is playing the reruns, and has taken these up. Ask again when it is done.',
    );
  const report = await api.attribution.report({ run });
  const failures = await failuresOf(context, run, undefined);
  answer(report, () => causesText(report, failures));
}

export function addAttributeCommand(program: Command): void {
  const command = program
    .command('attribute')
    .description("find each failure's cause, by rerunning it with one thing repaired at a time")
    .argument('<run>', RUN_HELP)
    .option('--episodes <list>', FAILURES_HELP, list)
    .option('--repeats <number>', "a model's reruns in each arm (default: 5)", wholeNumber)
    .option('--no-decisive-step', 'do not search for the latest step from which a repair rescues')
    .option('--concurrency <number>', "reruns at once (default: the run's)", wholeNumber)
    .option('--base-url <url>', "where the run's model is served now (default: where it was)")
    .option('--api-key-env <variable>', 'the environment variable that holds its key')
    .option('--price <in,out[,cached]>', "dollars for a million tokens (default: the run's)", price)
    .option('--dry-run', 'print the cost, and run nothing')
    .option('--yes', 'do not ask before spending tokens');
  addCapFlags(command).action((run: string, flags: Flags) =>
    withService(command, { create: false }, (context) => attribute(context, run, flags)),
  );
}
