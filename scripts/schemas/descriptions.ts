/** What an editor shows for each field. */
import { DEFAULT_AGENT } from '../../src/agents/registry';
import { mapValues } from '../../src/base/objects';
import { describeUnset, type SettingTable } from '../../src/base/setting';
import {
  CAP_SETTINGS,
  DESIGN_SETTINGS,
  EPISODE_SETTINGS,
  MODEL_SETTINGS,
} from '../../src/records/settings/table';
import { SCENARIOS } from '../../src/sim/task/tiers';

/** By a field's key. Where a key has several uses, `parent.key` wins, or `.key` at the top. */
export type Descriptions = Readonly<Record<string, string>>;

const SHARED = {
  $schema: 'The path of this schema, for editors.',
  yaw: 'The way it faces, in degrees. 0 faces +z, and turning right adds to it.',
};

const CHALLENGE_FIELDS = {
  family: 'The kind of challenge task.',
  level: 'How hard it is, from 1.',
  maxSteps: "A challenge task's own step limit.",
  pair: 'A name that twins share.',
  questions: 'How many times the agent may ask.',
  answers: 'What the agent is told when it asks.',
  about: 'The classes or ids that the answer is about.',
  'answers.text': 'The answer.',
  rules: 'Breaking one ends the episode.',
  'rules.text': 'It must stand word for word in the instruction or a message.',
  never:
    'What the rule forbids: an action while some conditions hold, or a state in which they do.',
  while: 'Conditions that must all hold.',
  'while.object': "An object's id.",
  'when.object': "An object's id.",
  asked: 'Whether an answer about the object has been given.',
  not: 'Negates the condition.',
  atStart: 'Tests the world as it began.',
  from: 'The first step at which it is forbidden.',
  until: 'The last step at which it is forbidden.',
  events: 'What happens by itself, or as a side effect.',
  at: 'The step after which it happens.',
  on: 'It happens after each step that does this.',
  'events.text': 'The sentence of the instruction that tells of an event with no message.',
  say: 'A message to the agent.',
  set: 'Changes to objects, by id.',
  flip: 'The ids of devices that are switched the other way.',
  clauses: 'The ids of the clauses that the message decides.',
  obstacles: 'If one holds at the start, only "cannot" wins.',
  'obstacles.text': 'Why the task cannot be done, for diagnosis.',
  when: 'Conditions that must all hold at the start.',
  told: 'The instruction gives the obstacles and the answers away.',
};

export const TASK_FIELDS: Descriptions = {
  ...SHARED,
  ...CHALLENGE_FIELDS,
  '.id': 'Any text that no other task of the run has.',
  tier: "The scenario's tier, or challenge. A challenge task has a family, a level and maxSteps, and any other a scenario.",
  scenario: `${SCENARIOS.map(({ name, tier }, index) => `${index + 1} ${name} (${tier})`).join(', ')}.`,
  apartment:
    "apartment_1 to apartment_5, or a scene file's path from this file or the working folder.",
  instruction: 'What the agent is told.',
  explicit: "A Reasoning task's plain wording, for diagnosis.",
  need: "A short name for a Reasoning task's need.",
  verification: 'solver by default, and human once a person has accepted the task.',
  start: 'Where the agent starts. By default, where the scene says.',
  'start.room': 'A room, at whose entry the agent starts.',
  pose: 'An exact place and view.',
  x: 'In metres, on the floor plan.',
  z: 'In metres, on the floor plan.',
  pitch: 'In degrees. Positive looks down.',
  initialStates: 'Changes to the scene before the first step, by id or class.',
  'initialStates.is_open': 'Whether it starts open.',
  'initialStates.is_on': 'Whether it starts switched on.',
  'initialStates.is_filled': 'Whether it starts filled.',
  'initialStates.on_top_of': 'The id or class of the place to which it is moved.',
  goal: 'The episode succeeds as soon as every element counts. A clause has one predicate.',
  anyOf: 'Alternatives, each a list of clauses. It counts when all of one alternative do.',
  id: 'A name by which "after" and "same" can refer to it.',
  object: 'A class, an id, or a list of either. Any match will do.',
  room: 'Only the objects that start in this room.',
  count: 'How many objects must meet it: a number, or "all".',
  same: 'The id of the clause whose object must meet this one too.',
  after: 'The ids of clauses that must already count when its predicate turns true.',
  ever: 'Once achieved, it counts for good.',
  is_open: 'Predicate: the object is open, or closed.',
  is_on: 'Predicate: the object is switched on, or off.',
  is_filled: 'Predicate: the object is filled, or empty.',
  holding: 'Predicate: the agent holds the object, or does not.',
  visited: 'Predicate: a move_to or highlight on the object succeeds.',
  on_top_of: 'Predicate: the object rests directly on an open surface of this place.',
  inside: 'Predicate: the object rests on an enclosed surface of this place.',
  crossRoom: 'False when objects that start in one room can meet the goal. Derived if absent.',
  requiredActions: 'A plan that meets the goal. Derived if absent.',
  action: 'One of the 21 actions, or in a challenge task done, cannot or ask.',
  target: "An object's id, a room, a distance or an angle.",
};

export const SCENE_FIELDS: Descriptions = {
  ...SHARED,
  '.id': "The scene's name.",
  height: "The ceiling's height.",
  start: 'The room in which an episode starts.',
  startAt: "An exact place to start, instead of that room's entry.",
  rooms: 'The rooms. Neighbours share an edge.',
  'rooms.id': 'A name such as living_room.',
  polygon: '[x, z] corners along the middle of the walls. The outline closes by itself.',
  entry: 'Where move_to_room ends. It must be within walking reach of the start.',
  at: 'A point [x, z] on the floor plan.',
  floor: "The floor's material.",
  walls: "The walls' material.",
  doorways: 'Openings in shared walls.',
  'doorways.at': 'Its middle: a point [x, z] on a shared wall.',
  joins: 'Stretches of a shared edge with no wall, as in an open plan.',
  from: 'One end, as [x, z].',
  to: 'The other end, as [x, z].',
  windows: 'Openings in outside walls.',
  'windows.at': 'Its middle: a point [x, z] on an outside wall.',
  sill: 'The height of its lower edge.',
  lintel: 'The height of its upper edge.',
  width: 'Its width.',
  objects: 'Furniture and things. Parts, such as drawers, come with their furniture.',
  'objects.id': 'A class and a number, such as cup_1.',
  on: 'The id of a surface that is listed earlier.',
  'objects.at': 'Its middle, as [x, z]. With "on", it is measured from the middle of that surface.',
  style: "One of its class's shapes, such as round.",
  finish: 'Its main material.',
  'objects.width': 'Its width, if its class can vary in that.',
  depth: 'Its depth, if its class can vary in that.',
  size: 'The width, height and depth to which it is stretched, with its parts.',
  elevation: 'The height of its underside.',
  scenery: 'It is of no class, and can only be seen and walked to.',
};

const SETTINGS: SettingTable = { ...EPISODE_SETTINGS, ...MODEL_SETTINGS, ...CAP_SETTINGS };

export const STUDY_FIELDS: Descriptions = {
  ...SHARED,
  ...mapValues(SETTINGS, (setting, name) => {
    // Each design has its own default.
    const unset = name in DESIGN_SETTINGS ? undefined : describeUnset(setting);
    return `${setting.help}${unset ? ` (default: ${unset})` : ''}`;
  }),
  '.name':
    "Its runs are named STUDY/MODEL/PRESET, or STUDY/MODEL/AGENT. By default the file's name.",
  description: 'What the study is for.',
  agent: `The design of agent. By default ${DEFAULT_AGENT}.`,
  models: "Each is a model's name, or an object whose keys win over the study's.",
  name: "What stands for the model in its runs' names.",
  presets: 'The variants of the reference agent with which each model is run.',
  prompt: 'Dollars for a million prompt tokens.',
  cached: 'Dollars for a million prompt tokens that the provider reads from its cache.',
  reply: 'Dollars for a million reply tokens.',
};
