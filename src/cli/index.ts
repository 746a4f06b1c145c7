import { Command, CommanderError } from 'commander';
import { VERSION } from '../host/installation';
import { addAttributeCommand } from './commands/attribute';
import { addDiagnoseCommand } from './commands/diagnose';
import { addEndpointCommand } from './commands/endpoint';
import { addEnvCommand } from './commands/env';
import { addEpisodeCommands } from './commands/episodes';
import { addExecutionCommands } from './commands/execution';
import { addFindingsCommand } from './commands/findings';
import { addForkCommands } from './commands/fork';
import { addHorizonCommand } from './commands/horizon';
import { addLoopCommands } from './commands/loop';
import { addMcpCommand } from './commands/mcp';
import { addReportCommand } from './commands/report';
import { addCompareCommands, addRunCommands } from './commands/runs';
import { addSceneCommands } from './commands/scene';
import { addStudyCommand } from './commands/study';
import { addTaskCommands } from './commands/tasks';
import { addTransferCommands } from './commands/transfer';
import { addVectorCommand } from './commands/vector';
import { addServeCommand, addWorkbenchCommands } from './commands/workbench';
import { EXIT, explainFailure } from './failure';
import { warn } from './output';

const EPILOGUE = `
From a run to the cause of its failures, with no model or key:
  prism run --agent symbolic --name demo --tasks ablation
  prism findings demo
  prism diagnose demo --where finding:1
  prism attribute demo --aids all --finding 1

Exit status: 0 done, 1 a check failed or a run is unfinished, 2 bad usage or input.`;

const program = new Command('prism')
  .description(
    'Find out why an agent failed a household task. With no command, opens the workbench.',
  )
  .version(VERSION)
  .option('--db <file>', "the database (default: $PRISM_DB, or else the desktop app's)")
  .option('--json', 'print one JSON value on standard output')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({
    outputError: (text) => warn(text.trimEnd().replace(/^error:/, 'prism:')),
  })
  .addHelpText('after', EPILOGUE)
  .exitOverride();

program.commandsGroup('Run an agent:');
addExecutionCommands(program);
addStudyCommand(program);
addEndpointCommand(program);

program.commandsGroup('Find out why it failed:');
addFindingsCommand(program);
addDiagnoseCommand(program);
addEpisodeCommands(program);
addForkCommands(program);
addAttributeCommand(program);

program.commandsGroup('Score and compare:');
addReportCommand(program);
addHorizonCommand(program);
addCompareCommands(program);
addLoopCommands(program);

program.commandsGroup('Keep and share runs:');
addRunCommands(program);
addTransferCommands(program);

program.commandsGroup('Tasks and scenes:');
addTaskCommands(program);
addSceneCommands(program);

program.commandsGroup('Your own agent:');
addEnvCommand(program);
addVectorCommand(program);
addMcpCommand(program);

program.commandsGroup('The workbench:');
addServeCommand(program);
// Last, since commands added after it would inherit its tolerance of stray arguments.
addWorkbenchCommands(program);
program.helpCommand(true);

// A reader that has had enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  warn(`prism: Standard output cannot be written: ${error.message}`);
  process.exit(EXIT.failed);
});

// `bin/prism.js` may have started this process. If it is killed outright, this one must not linger.
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
process.channel?.unref();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else {
    const { message, status } = explainFailure(error);
    warn(message);
    process.exitCode = status;
  }
}
