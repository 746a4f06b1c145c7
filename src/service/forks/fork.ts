/** From a request for a fork to one under way. Nothing is stored until all of it has been checked. */
import type { Edit } from '../../agents/intervention/intervention';
import { AGENT_NAMES } from '../../agents/names';
import { plannerInputs, type AgentChoice } from '../../agents/player';
import { InputError } from '../../base/errors';
import { didYouMean } from '../../base/nearest-name';
import { givenIn } from '../../base/objects';
import { PROBE_NAMES, probeField } from '../../models/call';
import { forkOf, type Fork } from '../../records/episode';
import type { Fields } from '../../records/overlay';
import { configOf, EXTERNAL, HUMAN, type RunRow } from '../../records/run';
import { formatCommand } from '../../sim/actions/command';
import { ACTION_NAMES, isActionName } from '../../sim/actions/table';
import { unknownRoom } from '../../sim/scene/matching';
import type { Simulation } from '../../sim/simulation';
import { setCaps } from '../../store/spending';
import { frozenSimulation } from '../execution/frozen';
import { storeFindings } from '../runs/preflight';
import type { Workspace } from '../workspace/workspace';
import { branch, createDerivedRun } from './branch';
import { forkPoint } from './fork-point';
import type { ForkRequest } from './requests';
import { cast } from './settings';

function editOf(
  { summary, targetRoom, action, target }: ForkRequest,
  simulation: Simulation,
  choice: AgentChoice | undefined,
): Edit {
  const refuse = (message: string | undefined | false, field: string): void => {
    if (message) throw new InputError(message, field);
  };
  const inputs = choice && plannerInputs(choice);
  const who = choice ? `The ${choice.agent} agent` : 'A person';
  if (summary !== undefined) refuse(!inputs?.summary && `${who} reads no summary.`, 'summary');
  if (targetRoom !== undefined) {
    refuse(!inputs?.targetRoom && `${who} reads no target room.`, 'targetRoom');
    refuse(unknownRoom(simulation.scene, targetRoom), 'targetRoom');
  }
  if (action === undefined) {
    refuse(target !== undefined && 'A target needs an action.', 'target');
    return givenIn({ summary, targetRoom });
  }
  refuse(!choice && 'A person takes their own actions.', 'action');
  refuse(
    !isActionName(action) && `There is no action "${action}".${didYouMean(action, ACTION_NAMES)}`,
    'action',
  );
  const command = { action, target: target ?? null };
  // A refusal that depends on the state may be just what the user wants to see.
  const { reason, message } = simulation.step(simulation.start, command);
  refuse((reason === 'malformed' || reason === 'unknown_target') && message, 'target');
  return givenIn({ summary, targetRoom, command });
}

function inWords(field: string): string {
  return field
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace('base url', 'address');
}

function titleOf(newAgent: string | undefined, changes: Fields, edit: Edit): string {
  const prompts = PROBE_NAMES.filter((probe) => probeField(probe, 'prompt') in changes);
  const told = ['model', 'preset', ...prompts.map((probe) => probeField(probe, 'prompt'))];
  const others = Object.keys(changes).filter((key) => !told.includes(key));
  const parts = [
    newAgent === HUMAN ? 'by hand' : (changes.model ?? newAgent),
    changes.preset,
    ...prompts.map((probe) => `another ${probe} prompt`),
    !changes.model && others.length > 0 && `other ${others.map(inWords).join(', ')}`,
    edit.summary !== undefined && 'edited summary',
    edit.targetRoom && `target room ${edit.targetRoom}`,
    edit.command && `forced ${formatCommand(edit.command)}`,
  ];
  return parts.filter(Boolean).join(', ') || 'no change';
}

/** Gives the fork's id at once. A built-in agent's goes on in the service. */
export async function startFork(workspace: Workspace, request: ForkRequest): Promise<string> {
  const { db, runner } = workspace;
  const { episode, step, agent: asked, maxTotalTokens, maxCost, ...rest } = request;
  const changes = givenIn({
    ...rest,
    summary: undefined,
    targetRoom: undefined,
    action: undefined,
    target: undefined,
  });
  const { parent, origin } = forkPoint(db, episode, step);

  const agent =
    asked ?? (changes.model ? 'llm' : AGENT_NAMES.find((name) => name === origin.agent));
  if (!agent)
    throw new InputError(
      `${origin.agent === HUMAN ? 'A person' : 'An outside agent'} played this episode, so only its world can be restored. Choose who goes on.`,
      'agent',
    );
  const [stray] = Object.keys(changes);
  if (agent === HUMAN && stray) throw new InputError('Only the llm agent uses this', stray);
  const casting =
    agent === HUMAN ? undefined : await cast(workspace, origin, parent, agent, changes);
  const edit = editOf(request, frozenSimulation(db, origin, parent), casting?.choice);

  // A fork of a fork goes on under that one's changes, unless another agent takes over.
  const inherited = forkOf(parent);
  const isSameAgent = agent === origin.agent;
  const fork: Fork = {
    home: inherited?.home ?? origin.id,
    title: titleOf(isSameAgent && casting ? undefined : agent, changes, edit),
    foreign: [EXTERNAL, HUMAN].includes(origin.agent) ? step - 1 : inherited?.foreign,
    edit: { ...(isSameAgent && step === parent.forkStep && inherited?.edit), ...edit },
    ...(isSameAgent && { repairs: inherited?.repairs, wording: inherited?.wording }),
  };

  let id = '';
  const open = (): RunRow => {
    const { limits, seed } = configOf(origin);
    const player = casting?.choice ?? { agent: HUMAN };
    const run = createDerivedRun(db, origin, {
      home: fork.home,
      word: 'fork',
      config: {
        ...player,
        tasks: parent.task,
        seed: seed ?? 0,
        concurrency: 1,
        repeats: 1,
        limits,
      },
    });
    setCaps(db, run.id, { tokenCap: maxTotalTokens, costCap: maxCost });
    storeFindings(db, run.id, casting);
    id = branch(db, run, parent, step, fork);
    return run;
  };
  if (casting) await runner.execute([{ choice: casting.choice, open }]);
  else db.write(open);
  return id;
}
