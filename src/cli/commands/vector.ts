import { addAbortSignal } from 'node:stream';
import type { Command } from 'commander';
import { linesOf, TOO_LONG } from '../../service/protocol/lines';
import { interruption, withService, type Context } from '../context';

function send(line: string): void {
  process.stdout.write(`${line}\n`);
}

async function converse({ workspace }: Context): Promise<void> {
  const { VectorPort } = await import('../../service/training/vector-port');
  const port = new VectorPort(workspace, send);
  const stop = new AbortController();
  void interruption().then(() => stop.abort());
  try {
    for await (const line of linesOf(
      addAbortSignal(stop.signal, process.stdin).setEncoding('utf8'),
    )) {
      if (line?.trim() === '') continue;
      send(JSON.stringify(line === null ? TOO_LONG : await port.handle(line)));
    }
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    await port.close();
  }
}

export function addVectorCommand(program: Command): void {
  program
    .command('vector', { hidden: true })
    .description("serve the Python package's training environments")
    .action((_: object, command: Command) => withService(command, { create: true }, converse));
}
