/** Attribution against noisy scripted agents whose defect is known. */
import type { AgentSpec, Player } from '../../src/agents/design';
import type { Preset } from '../../src/agents/llm/presets';
import { implementationOf, KEEP_PROBES } from '../../src/agents/player';
import {
  repairsOf,
  tallyCauses,
  type Cause,
  type RerunResult,
} from '../../src/analysis/attribution/arms';
import { scheduleOf } from '../../src/analysis/attribution/schedule';
import { verdictOf } from '../../src/analysis/attribution/verdict';
import type { ProvedTask } from '../../src/authoring/prove-task';
import { formatRate } from '../../src/base/format';
import { mapValues } from '../../src/base/objects';
import { pick, randomStream } from '../../src/base/seeding';
import { table } from '../../src/cli/output';
import { textAnswer, type Answer } from '../../src/models/call';
import type { Question } from '../../src/models/request';
import { agentSpecOf } from '../../src/records/settings/freeze';
import { runSettingsSchema } from '../../src/records/settings/schema';
import { DEFAULT_REPEATS } from '../../src/service/attribution/requests';
import { rerunPlanOf } from '../../src/service/attribution/rerun-plan';
import { DEFAULT_LIMITS } from '../../src/sim/rules';
import { Simulation } from '../../src/sim/simulation';
import { imitate, planStepsOf, type Defect, type Imitation } from './imitation';
import { play } from './play';

const NOISE = [0.1, 0.2, 0.3];

/** The rule for a verdict was settled on the seeds below this one. */
const FIRST_SEED = 10_000;

/** The causes that put the fault on no part of the agent. */
const BLAMELESS: readonly Cause[] = ['chance', 'undetermined', 'format', 'budget'];

interface AgentCase {
  readonly name: string;
  /** Null for a sound agent. */
  readonly broken: Cause | null;
  readonly defect?: Defect;
  readonly preset?: Preset;
  /** The step limit, as a multiple of the solver's plan. Under a tight one, noise alone fails about half the time. */
  readonly slack?: number;
  readonly suits?: (task: ProvedTask) => boolean;
}

const AGENT_CASES: readonly AgentCase[] = [
  { name: 'Perception hides 40%', broken: 'perception', preset: 'perception-noise-40' },
  {
    name: 'Misreads a need',
    broken: 'intent',
    defect: 'intent',
    suits: ({ task }) => !!task.explicit,
  },
  {
    name: 'Summary keeps nothing',
    broken: 'memory',
    defect: 'memory',
    suits: (task) => planStepsOf(task).length > 1,
  },
  { name: 'Names a wrong room', broken: 'room', defect: 'room' },
  { name: 'Planner never acts', broken: 'planning', defect: 'planning' },
  { name: 'Sound', broken: null },
  { name: 'Sound, tight limit', broken: null, slack: 1.6 },
];

function settingsOf(preset: Preset = 'full'): AgentSpec {
  // No request is ever sent: the script answers in the endpoint's place.
  const request = {
    name: 'script',
    agent: 'llm',
    model: 'script',
    baseUrl: 'http://127.0.0.1:9/v1',
    preset,
  };
  return agentSpecOf(runSettingsSchema.parse(request));
}

async function playerOf(imitation: Imitation, spec: AgentSpec): Promise<Player> {
  const answer = imitate(imitation);
  const ask = ({ role, messages }: Question): Promise<Answer> =>
    Promise.resolve(textAnswer(answer(role, messages.at(-1)?.content ?? '')));
  return (await implementationOf(spec)).createPlayer(
    spec,
    mapValues(spec.endpoints, () => ask),
    KEEP_PROBES,
  );
}

/** Null if the episode is no failure, or if the script could not do the task even when sound and without noise. */
async function attributeOne(
  agentCase: AgentCase,
  tasks: readonly ProvedTask[],
  seed: number,
): Promise<Cause | null> {
  const random = randomStream(agentCase.name, seed);
  const task = pick(random, tasks);
  if (!task) return null;
  const others = tasks.filter((other) => other !== task && other.apartment === task.apartment);
  const maxSteps = agentCase.slack
    ? Math.ceil(agentCase.slack * task.task.requiredActions.length)
    : DEFAULT_LIMITS.maxSteps;
  const simulation = new Simulation(task.simulation.scene, task.task, {
    ...DEFAULT_LIMITS,
    maxSteps,
  });
  const imitation = {
    task,
    misreading: pick(random, others),
    defect: agentCase.defect ?? null,
    noise: pick(random, NOISE) ?? 0,
    random,
  };
  const llm = settingsOf(agentCase.preset);
  const player = await playerOf(imitation, llm);

  const failure = await play(simulation, player, seed, {});
  if (simulation.isSuccess(failure.end)) return null;
  const sound = await play(
    simulation,
    await playerOf({ ...imitation, defect: null, noise: 0 }, settingsOf()),
    seed,
    {},
  );
  if (!simulation.isSuccess(sound.end)) return null;

  const plan = rerunPlanOf(failure, llm, { repeats: DEFAULT_REPEATS, findsStep: false });
  const results: RerunResult[] = [];
  for (const rerun of scheduleOf(plan, []).next) {
    const { end } = await play(simulation, player, seed, {
      repairs: repairsOf(plan, rerun.arm),
      wording: rerun.draw,
    });
    results.push({ ...rerun, rescued: simulation.isSuccess(end) });
  }
  return verdictOf(plan, results)?.cause ?? null;
}

export interface CaseResult extends AgentCase {
  readonly causes: readonly Cause[];
}

/** `size` failures of each agent. */
export async function scoreAttribution(
  all: readonly ProvedTask[],
  size: number,
): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  for (const agentCase of AGENT_CASES) {
    const tasks = all.filter((task) => agentCase.suits?.(task) ?? true);
    const causes: Cause[] = [];
    for (let seed = FIRST_SEED; causes.length < size; seed++) {
      const cause = await attributeOne(agentCase, tasks, seed);
      if (cause) causes.push(cause);
    }
    results.push({ ...agentCase, causes });
  }
  return results;
}

/** The share in which the broken probe is named, or, of sound agents, in which any is blamed. */
function shareOf(results: readonly CaseResult[]): string {
  const marks = results.flatMap(({ broken, causes }) =>
    causes.map((cause) => (broken ? cause === broken : !BLAMELESS.includes(cause))),
  );
  const { length } = marks.filter(Boolean);
  return `${length} of ${marks.length} (${formatRate(length / marks.length)})`;
}

export function attributionScoreText(results: readonly CaseResult[]): string {
  const named = shareOf(results.filter(({ broken }) => broken));
  const blamed = shareOf(results.filter(({ broken }) => !broken));
  return [
    `The broken probe is named in ${named}. A sound agent is blamed in ${blamed}.`,
    table(results, [
      { title: 'Agent', value: ({ name }) => name },
      { title: 'Named or blamed', value: (result) => shareOf([result]) },
      { title: 'Verdicts', value: ({ causes }) => tallyCauses(causes) },
    ]),
  ].join('\n');
}
