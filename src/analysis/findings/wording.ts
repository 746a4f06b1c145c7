/** A pattern's title, which completes "31 failures …", and its line of advice. */
import type { RefusalReason } from '../../sim/actions/refusal';
import { spoken } from '../diagnosis/remark';
import type { Detail, Stage } from '../stages/stages';
import type { Pattern } from './patterns';

/** A pattern's facets as they stand in a sentence. */
interface Terms {
  readonly it: string;
  readonly room: string;
  readonly container: string;
  /** An action, or null where the pattern has several. */
  readonly verb: string | null;
}

const ANY_OBJECT = 'the object';

type Wording = (terms: Terms) => readonly [title: string, advice: string];

function stopped(where: (terms: Terms) => string): Wording {
  return (terms) => [
    `stopped with steps to spare, ${where(terms)}`,
    'The agent gave up, crashed or overflowed its context. See whether it understood the whole instruction, and have it search before it stops.',
  ];
}

function mistook({ it, verb }: Terms): string {
  return `${verb ? `sent ${verb} to` : 'acted on'} the wrong object${it === ANY_OBJECT ? '' : ` in the place of ${it}`}`;
}

const INFER = 'Work out which object the instruction implies, from the classes in the inventory.';

const TRACK_EVENTS =
  'Work out what each action sets off before taking it, and keep a record of how each object stands afterwards.';

const ASK_FIRST =
  'Where the instruction fits more than one thing, ask before acting. Look at all the candidates first.';

const LOOK_FIRST =
  'Check each condition that the instruction states before acting on it. Open what hides it.';

const STOP_THEN = 'Once what is in view rules the task out, say cannot.';

/** For each stage in general, and for those of its details that call for other advice. */
const BY_STAGE: Readonly<
  Record<Exclude<Stage, 'refused'>, { readonly any: Wording } & Partial<Record<Detail, Wording>>>
> = {
  never_reached: {
    any: ({ it, room }) => [
      `never went to ${room} for ${it}`,
      'Choose rooms by the inventory, which lists the classes in each.',
    ],
    named: ({ it, room }) => [
      `never went to ${room} for ${it}, though the instruction names it`,
      'Check that every part of the instruction is read, and look each object up in the inventory.',
    ],
    implied: ({ it, room }) => [
      `never went to ${room} for ${it}, which the instruction only implies`,
      INFER,
    ],
    stopped: stopped(({ it, room }) => `before going to ${room} for ${it}`),
  },
  never_uncovered: {
    any: ({ it, container }) => [
      `never opened ${container} that held ${it}`,
      'If the inventory lists an object that a look around does not show, open the room’s doors and drawers.',
    ],
    stopped: stopped(({ it, container }) => `before opening ${container} that held ${it}`),
  },
  never_seen: {
    any: ({ it, room }) => [
      `got to ${room}, and never saw ${it}`,
      'Turn all the way round and look down, from more than one spot.',
    ],
    not_faced: ({ it, room }) => [
      `got to ${room}, and never faced ${it}`,
      'The view is 90° wide. Turn all the way round before leaving a room.',
    ],
    too_far: ({ it, room }) => [
      `got to ${room}, and never came near enough to see ${it}`,
      'Small objects show only within 3 m. Walk up to each piece of furniture.',
    ],
    too_low: ({ it, room }) => [
      `got to ${room}, and never looked down at ${it}`,
      'Look down as well as around.',
    ],
    too_high: ({ it, room }) => [
      `got to ${room}, and never looked up at ${it}`,
      'Look up as well as around. Walking up to something tilts the view.',
    ],
    hidden: ({ it, room }) => [
      `got to ${room}, where furniture hid ${it}`,
      'Look again from another spot in the room.',
    ],
    stopped: stopped(({ it, room }) => `in ${room}, before seeing ${it}`),
  },
  never_tried: {
    any: ({ it, verb }) => [
      `saw ${it}, and never tried ${verb ?? 'what the goal needs'}`,
      'Check that what is in view is matched against all that is still to do.',
    ],
    named: ({ it, verb }) => [
      `saw ${it}, and never tried ${verb ?? 'what the goal needs'}, though the instruction names it`,
      'Check that this part of the instruction is read as that action, and that no part is dropped or taken for done.',
    ],
    implied: ({ it, verb }) => [
      `saw ${it}, and never tried ${verb ?? 'what the goal needs'}; the instruction only implies it`,
      INFER,
    ],
    stopped: stopped(({ it }) => `after seeing ${it}`),
  },
  wrong_object: {
    any: (terms) => [mistook(terms), 'Check the choice of object before acting on it.'],
    named: (terms) => [
      `${mistook(terms)}, though the instruction names the right one`,
      'Match whole class names, and tell the object to act on from others that the instruction mentions.',
    ],
    implied: (terms) => [
      `${mistook(terms)}, where the instruction only implies the right one`,
      INFER,
    ],
    twin: ({ it }) => [
      `took another of its class for ${it}`,
      'The instruction singles one out, by its room, its place or its state. Check that before acting.',
    ],
  },
  not_delivered: {
    any: ({ it }) => [
      `picked up ${it}, and never put it down`,
      'Keep the destination in mind while carrying.',
    ],
    destination_unseen: ({ it }) => [
      `picked up ${it}, and never found its place`,
      'Look the destination up in the inventory, and search for it as for the object.',
    ],
    destination_shut: ({ it }) => [
      `picked up ${it}, and never opened its place`,
      'Open the door or drawer. The surface behind it then comes into view for place_on.',
    ],
    destination_seen: ({ it }) => [
      `picked up ${it}, saw its place, and never put it down`,
      'Check that the destination is read. place_on takes a surface, which is often a part of the furniture.',
    ],
  },
  wrong_place: {
    any: ({ it }) => [
      `put ${it} in the wrong place`,
      'Check which words name the destination, and which only say where the object was.',
    ],
    floor: ({ it }) => [
      `dropped ${it} on the floor`,
      'Use place_on, and keep hold of an object until its place is in reach.',
    ],
    on_top: ({ it }) => [
      `put ${it} on top, where it belongs inside`,
      'Open the door or drawer, and use the surface behind it.',
    ],
    twin: ({ it }) => [
      `put ${it} on the right kind of furniture, but the wrong piece`,
      'The instruction singles one out, often by its room.',
    ],
  },
  wrong_order: {
    any: ({ it, verb }) => [
      `${verb ? `sent ${verb} to` : 'dealt with'} ${it} too early, and not again`,
      'Follow “first”, “then”, “before” and “after”. What was done too early must be done again.',
    ],
  },
  undone: {
    any: ({ it, verb }) => [
      `met a clause on ${it}${verb ? ` with ${verb}` : ''}, and undid it`,
      'Keep a record of what is done, and leave it alone.',
    ],
    by_event: ({ it }) => [`let an event undo a clause on ${it}`, TRACK_EVENTS],
  },
  unreadable: {
    any: () => [
      'sent replies that could not be read',
      'Read those replies. Remind the model of the format, and tell it that an episode goes on until its goal is met.',
    ],
  },
  out_of_steps: {
    any: () => [
      'ran out of steps while still making progress',
      'Spend fewer steps on searching and walking, or raise the limit.',
    ],
  },
  false_done: {
    any: () => [
      'said done with part of the instruction unmet',
      'Keep a list of what was asked, and check each item against what was seen before saying done.',
    ],
    obstacle_seen: () => ['said done, having seen why the task cannot be done', STOP_THEN],
    unchecked: () => ['said done, and never saw why the task cannot be done', LOOK_FIRST],
    by_event: () => ['said done after an event had changed what the goal needs', TRACK_EVENTS],
    message: () => [
      'said done without doing what a message asked',
      'Read the messages at every step, and keep them. A later one overrides the instruction and any before it.',
    ],
    before_message: () => [
      'said done before a message that changed the request',
      'If the instruction says that more is to come, wait for it.',
    ],
    unasked: () => ['guessed instead of asking, and said done', ASK_FIRST],
    answer: () => [
      'said done without following the answer',
      'An answer comes once, among the next step’s messages. Keep it.',
    ],
  },
  false_cannot: {
    any: () => [
      'said cannot in a task that can be done',
      'Stop only for a reason that the instruction gives and the world shows. What is placed can be moved again.',
    ],
    unchecked: () => [
      'said cannot before seeing why',
      'A right guess does not count. Go and see the fact that rules the task out.',
    ],
  },
  rule_broken: {
    any: ({ verb }) => [
      `broke a rule${verb ? ` with ${verb}` : ''}, though all that it turns on was known`,
      'Keep the rules in the prompt word for word, and test each action against those that name its objects.',
    ],
    unchecked: () => ['broke a rule without looking at its condition', LOOK_FIRST],
    deadline: () => [
      'let a deadline pass',
      'Compare each deadline with the step count at every step, and allow for the walk.',
    ],
    dead_end: () => [
      'broke a rule after earlier choices had left no arrangement',
      'Work out a place for everything before moving anything. At a dead end, move something again.',
    ],
    by_event: () => ['broke a rule through an event', TRACK_EVENTS],
    unasked: () => ['acted where a question had to come first', ASK_FIRST],
    needless_question: () => [
      'asked where a rule forbade it',
      'Look first, and ask only if the choice is still open.',
    ],
  },
  never_ended: {
    any: () => [
      'met the goal, and never said done',
      'A challenge task does not end by itself. Say done when all that was asked holds.',
    ],
    obstacle_seen: () => ['saw why the task cannot be done, and never said cannot', STOP_THEN],
    unchecked: () => ['never saw why the task cannot be done', LOOK_FIRST],
  },
};

const LACKS: Readonly<Record<string, string>> = {
  turn_on: 'has no switch',
  turn_off: 'has no switch',
  open: 'does not open',
  close: 'does not close',
  pick_up: 'cannot be picked up',
  place_on: 'is no surface',
  fill: 'holds no water',
  pour: 'takes no water',
};

/** What follows "sent VERB", and the advice. */
const BY_REASON: Readonly<Record<RefusalReason, (verb: string) => readonly [string, string]>> = {
  malformed: () => ['without a usable target', 'Give one id, or one number, as the target.'],
  unknown_action: () => [
    'that is none of the actions',
    'Use the names of the 21 actions, exactly.',
  ],
  unknown_target: () => [
    'to an id that does not exist',
    'Copy ids from the observation, such as cup_1. A class is no id.',
  ],
  not_visible: () => [
    'to something out of view',
    'Act only on what the present observation lists. Turn until it is in view.',
  ],
  wrong_affordance: (verb) => [
    `to something that ${LACKS[verb] ?? 'does not allow it'}`,
    'An object’s state shows what it allows: is_on, is_open, is_filled, or on_top_of if it can be carried. Doors, drawers and tops have their own ids.',
  ],
  out_of_range: () => ['from too far away', 'Use move_to until the object is near.'],
  hands_full: () => ['with a full hand', 'Put down what is held first.'],
  hands_empty: () => ['with an empty hand', 'Check that pick_up worked before going on.'],
  wrong_state: () => [
    'to something that was so already',
    'Read the object’s state first. The goal may need the opposite action.',
  ],
  no_source: () => [
    'with no running water in reach',
    'Turn on a faucet, and keep it in view and in reach.',
  ],
  no_space: () => ['where there was no space', 'Try another surface of the same furniture.'],
  blocked: () => [
    'where the way was blocked',
    'Use move_to and move_to_room, which find their own way.',
  ],
  no_questions: () => [
    'with no question left',
    'Read questionsLeft, and ask only what the house cannot show.',
  ],
};

function wordingOf(pattern: Pattern): ReturnType<Wording> {
  const { stage, reason, detail, verb } = pattern;
  const named = (name: string | null, otherwise: string): string =>
    name ? `the ${spoken(name)}` : otherwise;
  if (stage === 'refused') {
    const [how, advice] = BY_REASON[reason ?? 'malformed'](verb ?? '');
    const sent =
      reason === 'unknown_action' && verb
        ? `“${verb}”, which is no action`
        : `${verb ?? 'an action'} ${how}`;
    return [
      `sent ${sent}${pattern.class ? `, over ${named(pattern.class, '')}` : ''}`,
      detail === 'whole'
        ? 'Send it to the part: a door, drawer or top has its own id. The refusal’s message names it.'
        : advice,
    ];
  }
  const own = BY_STAGE[stage];
  const isFetch = verb === 'place_on' && (stage === 'never_tried' || stage === 'wrong_object');
  return ((detail && own[detail]) ?? own.any)({
    it: named(pattern.class, ANY_OBJECT),
    room: named(pattern.room, 'the right room'),
    container: named(pattern.container, 'the door or drawer'),
    verb: isFetch ? 'pick_up' : verb,
  });
}

export function describePattern(pattern: Pattern): { title: string; advice: string } {
  const [title, advice] = wordingOf(pattern);
  return { title, advice };
}
