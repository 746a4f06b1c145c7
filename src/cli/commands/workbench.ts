import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../base/errors';
import { didYouMean } from '../../base/nearest-name';
import { stopBackgroundThreads, useBackgroundThreads } from '../../host/background';
import { wholeNumber } from '../arguments';
import { interruption, withService, type Context } from '../context';
import { openWindow } from '../desktop';
import type { ServeOptions } from '../http';
import { warn } from '../output';

/** Long enough for a slow model's two calls and their retries. */
const IDLE_SECONDS = 1800;
const WEEK_SECONDS = 604_800;

function idleSeconds(text: string): number {
  const seconds = wholeNumber(text);
  if (seconds < 1 || seconds > WEEK_SECONDS)
    throw new InvalidArgumentError(`Expected 1 to ${WEEK_SECONDS} seconds.`);
  return seconds;
}

function portNumber(text: string): number {
  const port = wholeNumber(text);
  if (port < 0 || port > 65_535) throw new InvalidArgumentError('Expected a port from 0 to 65535.');
  return port;
}

async function serve(context: Context, options: ServeOptions, place = ''): Promise<void> {
  const interrupted = interruption();
  const [{ serveWorkbench }, { startSamples }] = await Promise.all([
    import('../http'),
    import('../../service/startup/samples'),
  ]);
  useBackgroundThreads();
  await startSamples(context.workspace);
  const { close, ...address } = await serveWorkbench(context, options);
  context.answer(address, () =>
    [
      `Workbench: ${address.url}${place}`,
      `Agents:    POST ${address.agentUrl}`,
      `Token:     ${address.token}`,
      'Press Ctrl-C to stop.',
    ].join('\n'),
  );
  await interrupted;
  await close();
  await stopBackgroundThreads();
}

/** `place` is the part of a link from its `#`. */
async function openWorkbench(context: Context, place = ''): Promise<void> {
  // A file that is not ours is refused here, in the terminal, before any window opens.
  await context.api.workspace.revision();
  const result = await openWindow(context.workspace.database, place);
  if ('status' in result) {
    process.exitCode = result.status;
    return;
  }
  warn(
    `The window cannot open: ${result.reason}. The same workbench is served for a browser instead.`,
  );
  await serve(context, { port: 0, idleSeconds: IDLE_SECONDS }, place);
}

export function addWorkbenchCommands(program: Command): void {
  program
    .command('open')
    .description('open the workbench at a link that was copied from it')
    .argument('<link>', 'the link, in quotes')
    .action((link: string, _: unknown, command: Command) => {
      const place = /#\/\S*/.exec(link)?.[0];
      if (!place)
        throw new InputError('That is no link to a place in the workbench: it has no "#/".');
      return withService(command, { create: false }, (context) => openWorkbench(context, place));
    });

  program.allowExcessArguments().action(async () => {
    const [word] = program.args;
    if (word !== undefined) {
      const hint = didYouMean(
        word,
        program.commands.map((command) => command.name()),
      );
      throw new InputError(`There is no command "${word}".${hint || ' See "prism --help".'}`);
    }
    await withService(program, { create: true }, (context) => openWorkbench(context));
  });
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the workbench and the agent protocol over HTTP, on loopback')
    .option('--port <number>', 'the port; 0 takes a free one', portNumber, 0)
    .option(
      '--idle-timeout <seconds>',
      'the silence after which an episode is paused, unscored',
      idleSeconds,
      IDLE_SECONDS,
    )
    .action(({ port, idleTimeout }: { port: number; idleTimeout: number }, command: Command) =>
      withService(command, { create: true }, (context) =>
        serve(context, { port, idleSeconds: idleTimeout }),
      ),
    );
}
