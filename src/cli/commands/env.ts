import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { interruption, withService, type Context } from '../context';

async function converse({ workspace }: Context, name: string): Promise<void> {
  const { AgentPort, joinableRun } = await import('../../service/protocol/agent-port');
  const port = new AgentPort(workspace, joinableRun(workspace, name).name);
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
  void interruption().then(() => lines.close());

  let number = 0;
  try {
    for await (const line of lines) {
      number++;
      if (line.trim() === '') continue;
      const reply = port.handle(line);
      const error = reply.error && {
        ...reply.error,
        message: `Line ${number} of standard input: ${reply.error.message}`,
      };
      process.stdout.write(`${JSON.stringify(error ? { error } : reply)}\n`);
    }
  } finally {
    port.close();
    process.stdin.destroy();
  }
}

export function addEnvCommand(program: Command): void {
  program
    .command('env')
    .description('let your own agent play, one JSON object a line on standard input and output')
    .requiredOption('--name <name>', 'the run to log under, which is made or joined')
    .addHelpText(
      'after',
      '\nFor example:\n  {"op": "reset", "task": "B-3-01"}\n  {"op": "step", "action": "move_to_room", "target": "living_room"}',
    )
    .action(({ name }: { name: string }, command: Command) =>
      withService(command, { create: true }, (context) => converse(context, name)),
    );
}
