import { addAbortSignal } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import { linesOf, TOO_LONG } from '../../service/protocol/lines';
import { interruption, withService, type Context } from '../context';

const SIGNAL_GRACE_MS = 50;

/** With nothing in it that a client's line reader might break at. */
function oneLine(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u0085\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

interface EnvOptions {
  readonly name: string;
  readonly pauseAtEnd?: boolean;
}

async function converse({ workspace }: Context, { name, pauseAtEnd }: EnvOptions): Promise<void> {
  const [{ AgentPort }, { joinableRun }] = await Promise.all([
    import('../../service/protocol/agent-port'),
    import('../../service/protocol/entry'),
  ]);
  const port = new AgentPort(workspace, { run: joinableRun(workspace.db, name).name });
  const stop = new AbortController();
  void interruption().then(() => stop.abort());

  let number = 0;
  try {
    const input = addAbortSignal(stop.signal, process.stdin).setEncoding('utf8');
    for await (const line of linesOf(input)) {
      number++;
      if (line?.trim() === '') continue;
      const reply = line === null ? TOO_LONG : await port.handle(line);
      const error = reply.error && {
        ...reply.error,
        message: `Line ${number} of standard input: ${reply.error.message}`,
      };
      process.stdout.write(`${oneLine(error ? { error } : reply)}\n`);
    }
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    // A Ctrl-C that also ended the agent may be heard just after the end of its input.
    if (port.isPlaying && !pauseAtEnd) await sleep(SIGNAL_GRACE_MS);
    port.close(pauseAtEnd || stop.signal.aborted ? 'pause' : 'close');
  }
}

export function addEnvCommand(program: Command): void {
  program
    .command('env')
    .description('let your own agent play, one JSON object a line on standard input and output')
    .requiredOption('--name <name>', 'the run to log under, which is made or joined')
    .option('--pause-at-end', 'if the input ends during an episode, pause it instead of failing it')
    .addHelpText(
      'after',
      '\nFor example:\n  {"op": "reset", "task": "B-3-01"}\n  {"op": "step", "action": "move_to_room", "target": "living_room"}',
    )
    .action((options: EnvOptions, command: Command) =>
      withService(command, { create: true }, (context) => converse(context, options)),
    );
}
