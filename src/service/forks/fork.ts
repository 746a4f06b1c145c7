/** From a request for a fork to one under way. Nothing is stored until all of it has been checked. */
import type { AgentSpec } from '../../agents/design';
import type { Edit } from '../../agents/intervention/intervention';
import {
  AGENT_NAMES,
  DEFAULT_AGENT,
  describeAgent,
  designOf,
  HUMAN,
  isPlayedByHand,
  repairsReaching,
} from '../../agents/registry';
import { InputError } from '../../base/errors';
import { didYouMean } from '../../base/nearest-name';
import { givenIn } from '../../base/objects';
import { ENDPOINT_SETTINGS } from '../../models/settings';
import { forkOf, type Fork } from '../../records/episode';
import { bareAgent, specOf, type RunRow } from '../../records/run';
import { roleSetting } from '../../records/settings/role-setting';
import { whoTakes, type SomeSettings } from '../../records/settings/schema';
import { ROLE_NAMES } from '../../records/settings/table';
import { formatCommand } from '../../sim/actions/command';
import { actionOutlines } from '../../sim/actions/outline';
import { unknownRoom } from '../../sim/scene/matching';
import type { Simulation } from '../../sim/simulation';
import { setCaps } from '../../store/spending';
import { frozenSimulation } from '../execution/frozen';
import { storePreflight } from '../runs/preflight';
import type { Workspace } from '../workspace/workspace';
import { forkAgent } from './agent-spec';
import { branch, createDerivedRun } from './branch';
import { forkPoint } from './fork-point';
import type { ForkRequest } from './requests';

function editOf(
  { summary, targetRoom, action, target }: ForkRequest,
  simulation: Simulation,
  spec: AgentSpec | undefined,
): Edit {
  const refuse = (message: string | undefined | false, field: string): void => {
    if (message) throw new InputError(message, field);
  };
  const reaching = spec && repairsReaching(spec);
  const who = describeAgent(spec ?? { agent: HUMAN });
  if (summary !== undefined) refuse(!reaching?.memory && `${who} reads no summary.`, 'summary');
  if (targetRoom !== undefined) {
    refuse(!reaching?.room && `${who} reads no target room.`, 'targetRoom');
    refuse(unknownRoom(simulation.scene, targetRoom), 'targetRoom');
  }
  if (action === undefined) {
    refuse(target !== undefined && 'A target needs an action.', 'target');
    return givenIn({ summary, targetRoom });
  }
  refuse(!spec && 'A person takes their own actions.', 'action');
  refuse(
    summary !== undefined &&
      spec &&
      designOf(spec).isConversation &&
      `${who} is not asked at a forced step, so it would never read this summary. Fork once for each.`,
    'summary',
  );
  const actions: string[] = actionOutlines(!!simulation.start.challenge).map(({ name }) => name);
  refuse(
    !actions.includes(action) && `There is no action "${action}".${didYouMean(action, actions)}`,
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

function titleOf(
  newAgent: string | undefined,
  changes: SomeSettings,
  edit: Edit,
  isConversation: boolean,
): string {
  const prompts = ROLE_NAMES.filter((probe) => roleSetting(probe, 'prompt') in changes);
  const told = ['model', 'preset', ...prompts.map((probe) => roleSetting(probe, 'prompt'))];
  const others = Object.keys(changes).filter(
    (key) => !told.includes(key) && !(changes.model && key in ENDPOINT_SETTINGS),
  );
  const parts = [
    changes.model,
    newAgent && isPlayedByHand({ agent: newAgent }) ? 'by hand' : newAgent,
    changes.preset,
    ...prompts.map((probe) => `another ${probe} prompt`),
    others.length > 0 && `other ${others.map(inWords).join(', ')}`,
    edit.summary !== undefined && (isConversation ? 'a reminder' : 'edited summary'),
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

  const design = designOf(origin);
  const agent =
    asked ??
    (changes.model && !design.isPaid
      ? DEFAULT_AGENT
      : AGENT_NAMES.find((name) => name === origin.agent));
  if (!agent)
    throw new InputError(
      `${describeAgent(origin)} played this episode, so only its world can be restored. Choose who goes on.`,
      'agent',
    );
  const [stray] = Object.keys(changes);
  const builtIn = AGENT_NAMES.find((name) => name === agent);
  if (!builtIn && stray) throw new InputError(whoTakes(stray), stray);
  const checked = builtIn && (await forkAgent(workspace, origin, parent, builtIn, changes));
  const edit = editOf(request, frozenSimulation(db, origin, parent), checked?.spec);

  // A fork of a fork goes on under that one's changes, unless another agent takes over.
  const inherited = forkOf(parent);
  const isSameAgent = agent === origin.agent;
  const fork: Fork = {
    home: inherited?.home ?? origin.id,
    title: titleOf(
      isSameAgent && checked ? undefined : agent,
      changes,
      edit,
      !!(checked && designOf(checked.spec).isConversation),
    ),
    foreign: design.outside ? step - 1 : inherited?.foreign,
    edit: { ...(isSameAgent && step === parent.forkStep && inherited?.edit), ...edit },
    ...(isSameAgent && { repairs: inherited?.repairs, wording: inherited?.wording }),
  };

  let id = '';
  const open = (): RunRow => {
    const { limits, seed } = specOf(origin);
    const run = createDerivedRun(db, origin, {
      home: fork.home,
      word: 'fork',
      spec: {
        ...(checked?.spec ?? bareAgent(agent)),
        tasks: parent.task,
        seed: seed ?? 0,
        concurrency: 1,
        repeats: 1,
        limits,
      },
    });
    setCaps(db, run.id, { tokenCap: maxTotalTokens, costCap: maxCost });
    storePreflight(db, run.id, checked);
    id = branch(db, run, parent, step, fork);
    return run;
  };
  if (checked) await runner.execute([{ spec: checked.spec, open }]);
  else db.write(open);
  return id;
}
