/** Whether a challenge task's rules, events, obstacles and answers make sense in its scene. */
import type { Fault } from '../../base/errors';
import { didYouMean } from '../../base/nearest-name';
import { SPEECH_ACTION_NAMES } from '../actions/speech-table';
import { ACTION_NAMES } from '../actions/table';
import type { Goal } from '../goal/goal';
import { listOf } from '../goal/resolve-clause';
import { unknownName } from '../scene/matching';
import { FLAGS, type Scene } from '../scene/scene';
import type { Condition } from '../task/challenge';
import type { Task } from '../task/task';
import { findObject } from '../world/frames';
import { changedObjects } from '../world/initial-state';
import type { ObjectStates } from '../world/state';

const ALL_ACTIONS: readonly string[] = [...ACTION_NAMES, ...SPEECH_ACTION_NAMES];

/** Suggesting a name compares it with every name in the scene. */
const MOST_FAULTS = 20;

export function checkChallenge(
  scene: Scene,
  task: Task,
  goal: Goal,
  objects: ObjectStates,
  faults: Fault[],
): void {
  const { rules = [], events = [], obstacles = [], answers = [] } = task;
  const fault = (path: PropertyKey[], message: string | undefined): void => {
    if (message) faults.push({ path, message });
  };
  const checkIds = (path: PropertyKey[], ids: string | string[] | undefined): void => {
    for (const id of listOf(ids).filter((each) => !findObject(scene, each)))
      if (faults.length < MOST_FAULTS)
        fault(path, unknownName(scene, id) ?? `${id} is a class. Give an object's id.`);
  };
  const checkCommand = (
    path: PropertyKey[],
    action?: string | string[],
    target?: string | string[],
  ): void => {
    for (const name of listOf(action).filter((each) => !ALL_ACTIONS.includes(each)))
      fault([...path, 'action'], `There is no action "${name}".${didYouMean(name, ALL_ACTIONS)}`);
    const rooms = scene.rooms.map(({ id }) => id);
    checkIds(
      [...path, 'target'],
      listOf(target).filter((id) => !rooms.includes(id)),
    );
  };
  const checkConditions = (path: PropertyKey[], conditions: readonly Condition[] = []): void =>
    conditions.forEach((condition, index) => {
      const [at, object] = [[...path, index], findObject(scene, condition.object)];
      checkIds([...at, 'object'], condition.object);
      checkIds([...at, 'on_top_of'], condition.on_top_of);
      for (const flag of FLAGS.filter(
        (each) => object && each in condition && !(each in object.state),
      ))
        fault([...at, flag], `${condition.object} has no state ${flag}.`);
      if (object && !object.portable && ('on_top_of' in condition || 'holding' in condition))
        fault([...at, 'object'], `${object.id} cannot be picked up.`);
      for (const id of listOf(condition.on_top_of))
        if (findObject(scene, id)?.surface === undefined && findObject(scene, id))
          fault([...at, 'on_top_of'], `${id} is no surface.`);
    });

  rules.forEach(({ text, never }, index) => {
    // A rule that a message states may bind only from the step after it.
    const message = events.find(({ at, say }) => at && say?.includes(text));
    const saidAt = task.instruction.includes(text) ? 0 : message?.at;
    if (saidAt === undefined)
      fault(
        ['rules', index, 'text'],
        'No rule may be hidden: say it word for word in the instruction or a message.',
      );
    never.forEach((breach, place) => {
      const path = ['rules', index, 'never', place];
      checkCommand(path, breach.action, breach.target);
      checkConditions([...path, 'while'], breach.while);
      if (saidAt && (breach.from ?? 0) <= saidAt)
        fault(path, `It is said after step ${saidAt}, so it needs a later "from".`);
    });
  });
  events.forEach(({ on, text, say, set, flip, clauses = [] }, index) => {
    const path = ['events', index];
    if (on) checkCommand([...path, 'on'], on.action, on.target);
    if (!say && !(text && task.instruction.includes(text)))
      fault(
        path,
        'No event may be hidden: give it "say", or a "text" that stands word for word in the instruction.',
      );
    checkIds([...path, 'set'], Object.keys(set ?? {}));
    checkConditions(
      [...path, 'flip'],
      flip?.map((object) => ({ object, is_on: true })),
    );
    const inner: Fault[] = [];
    if (set && faults.length === 0) changedObjects(scene, objects, set, inner);
    for (const each of inner) fault([...path, 'set', ...each.path.slice(1)], each.message);
    for (const id of clauses.filter((each) => !goal.byId.has(each)))
      fault([...path, 'clauses'], `No clause has the id "${id}".`);
  });
  obstacles.forEach(({ when }, index) => checkConditions(['obstacles', index, 'when'], when));
  answers.forEach(({ about }, index) => {
    for (const name of about)
      if (faults.length < MOST_FAULTS) fault(['answers', index, 'about'], unknownName(scene, name));
  });
}
