import type { Command } from 'commander';
import { ONLY_HELP, SELECTION_HELP } from '../arguments';
import { interruption, withService } from '../context';
import type { McpOptions } from '../mcp/assistant-session';

export function addMcpCommand(program: Command): void {
  program
    .command('mcp')
    .description('offer the tasks to an assistant as MCP tools, on standard input and output')
    .requiredOption('--name <name>', 'the run to log under, which is made or joined')
    .option('--tasks <selection>', SELECTION_HELP, 'all')
    .option('--only <selection>', ONLY_HELP)
    .option('--images', "send a picture from the agent's eye with every observation", false)
    .action((options: McpOptions, command: Command) =>
      withService(command, { create: true }, async ({ workspace }) => {
        const interrupted = interruption();
        const { serveMcp } = await import('../mcp/serve');
        await serveMcp(workspace, options, interrupted);
      }),
    );
}
