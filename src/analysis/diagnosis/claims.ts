/**
 * Reads a summary or a thought for plain statements of fact. It understands little, on purpose: a phrase is a claim
 * only if all of it fits a pattern, and nothing in its sentence makes it a wish, a plan or a doubt.
 */
import { memo } from '../../base/memo';
import { namesIn, plainWords } from '../../sim/scene/mentions';
import type { Flag, Scene, SceneObject } from '../../sim/scene/scene';

export type Fact =
  | { readonly kind: Flag; readonly value: boolean }
  | { readonly kind: 'held' }
  | { readonly kind: 'at'; readonly places: readonly SceneObject[] }
  | { readonly kind: 'in'; readonly room: string };

export interface Claim {
  /** The sentence that makes it, as it was written. */
  readonly sentence: string;
  /** All that the name could mean. Null for the agent itself. */
  readonly subjects: readonly SceneObject[] | null;
  readonly fact: Fact;
  /** It says that this came about, and not that it still holds. */
  readonly isPast: boolean;
}

const HEDGE_WORDS = [
  'needs?|needed|must|should|shall|will|would|could|can|may|might|to do|todo|to be|next|then',
  'until|unless|if|once|when|whether|after|before|so that',
  'ensure|make sure|check|verify|confirm|goal|task|instruction|plan|wants?|asked|requires?|remaining|remains|pending|left to',
  'yet|not|no|never|nothing|neither|nor|or',
  String.raw`maybe|perhaps|probably|possibly|likely|think|thought|believed?|assumed?|expect\w*|seems?|apparently`,
  String.raw`tried|trying|attempt\w*|failed|refused|t`,
];

/** Words that mark a wish, a plan or a doubt. The phrase that has one, and all after it, make no claim. */
const HEDGE = new RegExp(String.raw`\b(${HEDGE_WORDS.join('|')})\b|\?`, 'i');

/** Words that make the whole sentence conditional or doubtful, wherever they stand in it. */
const CONDITION =
  /\b(if|unless|until|once|when|whether|or|maybe|perhaps|probably|wrong|mistake\w*|incorrect\w*|false|refused|failed|i think|i believe)\b|\?/i;

const DONE = /^\W*(?:already )?(?:done|completed|finished)(?: so far)?\s*:/i;

const STATES: Readonly<Record<string, Fact>> = {
  on: { kind: 'is_on', value: true },
  running: { kind: 'is_on', value: true },
  off: { kind: 'is_on', value: false },
  open: { kind: 'is_open', value: true },
  opened: { kind: 'is_open', value: true },
  closed: { kind: 'is_open', value: false },
  close: { kind: 'is_open', value: false },
  shut: { kind: 'is_open', value: false },
  down: { kind: 'is_open', value: false },
  full: { kind: 'is_filled', value: true },
  fill: { kind: 'is_filled', value: true },
  filled: { kind: 'is_filled', value: true },
  emptied: { kind: 'is_filled', value: false },
  held: { kind: 'held' },
  'in hand': { kind: 'held' },
  'in my hand': { kind: 'held' },
  'pick up': { kind: 'held' },
  'picked up': { kind: 'held' },
  grabbed: { kind: 'held' },
};

const FILLER =
  /\b(?:the|a|an|so far|now|currently|already|still|just|also|successfully|finally|right|located|with water|back|again)\b/g;
const ME = '(?:i|we|robot|agent)';
const AM = `(?:${ME} (?:am|m|is|are) )`;
const DID = `(?:${ME} )?(?:have |has |ve )?`;
const SWITCHED = '(?:turned|switched|powered)';
const PLACED = '(?:placed|put|set|moved)';

interface Pattern {
  readonly pattern: RegExp;
  readonly isPast: boolean;
  /** It reads as an order, unless it stands in a list of what is done. */
  readonly isBare?: boolean;
}

const patternsFor = memo((scene: Scene): Pattern[] => {
  const among = (names: Iterable<string>): string => [...names].join('|');
  const rooms = among(scene.rooms.map(({ id }) => plainWords(id)));
  const names = among(namesIn(scene).keys());
  const it = `(?:(?:${rooms}) )?(?<name>${names})(?: in (?:${rooms}))?`;
  const at = `(?:on top of|onto|on|inside|into|in) (?<place>${names})(?: in (?:${rooms}))?`;
  const room = `in (?<room>${rooms})`;
  const been = '(?: (?:has been|was|got))?';
  const make = (isPast: boolean, isBare: boolean, sources: string[]): Pattern[] =>
    sources.map((source) => ({ pattern: new RegExp(`^${source}$`), isPast, isBare }));
  return [
    ...make(false, false, [
      `${it} is (?:${SWITCHED} )?(?<state>on|off)`,
      `${it} is (?<state>running|open|opened|closed|shut|down|full|filled|held|in hand|in my hand)`,
      `${it} is (?:${PLACED} |sitting |lying )?${at}`,
      `${it} is ${room}`,
      `${AM}?(?:holding|carrying) ${it}`,
      `${AM}(?:standing )?${room}`,
    ]),
    ...make(true, false, [
      `${it}${been} ${SWITCHED} (?<state>on|off)`,
      `${it}(?: is)?${been} (?<state>opened|closed|filled|emptied|picked up|grabbed)`,
      `${it}${been} ${PLACED} ${at}`,
      `${DID}${SWITCHED} (?<state>on|off) ${it}`,
      `${DID}${SWITCHED} ${it} (?<state>on|off)`,
      `${DID}(?<state>opened|closed|filled|emptied|picked up|grabbed) ${it}`,
      `${DID}(?:placed|moved) ${it} ${at}`,
      `${ME} (?:have |has |ve )?(?:put|set) ${it} ${at}`,
    ]),
    ...make(true, true, [
      `(?:turn|switch) (?<state>on|off) ${it}`,
      `(?<state>open|close|fill|pick up) ${it}`,
      `${it} (?<state>on|off|open)`,
      `(?:put|place) ${it} ${at}`,
    ]),
  ];
});

function claimIn(
  scene: Scene,
  phrase: string,
  isDone: boolean,
): Omit<Claim, 'sentence'> | undefined {
  const words = plainWords(plainWords(phrase).replace(FILLER, ''));
  const names = namesIn(scene);
  for (const { pattern, isPast, isBare } of patternsFor(scene)) {
    const groups = isBare && !isDone ? undefined : pattern.exec(words)?.groups;
    if (!groups) continue;
    const { name, state, place, room } = groups;
    const roomId = scene.rooms.find(({ id }) => plainWords(id) === room)?.id;
    const fact: Fact | undefined = place
      ? { kind: 'at', places: names.get(place) ?? [] }
      : roomId
        ? { kind: 'in', room: roomId }
        : STATES[state ?? 'held'];
    return fact && { subjects: name ? (names.get(name) ?? []) : null, fact, isPast };
  }
  return undefined;
}

function claimsInSentence(scene: Scene, sentence: string): Claim[] {
  if (CONDITION.test(sentence) || /["“”]/.test(sentence)) return [];
  const body = sentence.replace(DONE, '');
  if (/^[^:;,]*:/.test(body) && !/^\W*(holding|status|state|now|so far)\s*:/i.test(body)) return [];
  const phrases = body.replace(/^\W*(status|state|now)\s*:/i, '').split(/[,;()]|\b(?:and|but)\b/i);
  const hedged = phrases.findIndex((phrase) => HEDGE.test(phrase));
  return phrases.slice(0, hedged < 0 ? undefined : hedged).flatMap((phrase) => {
    const claim = claimIn(scene, phrase, DONE.test(sentence));
    return claim ? { sentence, ...claim } : [];
  });
}

export function claimsIn(scene: Scene, summary: string): Claim[] {
  // What stands under "To do:" is no claim, down to the next heading or blank line.
  let isWish = false;
  return summary.split('\n').flatMap((line) => {
    if (line.trim() === '' || /^[^:]{1,30}:/.test(line))
      isWish = /:\W*$/.test(line) && !DONE.test(line);
    return isWish
      ? []
      : line.split(/(?<=[.!?])\s+/).flatMap((each) => claimsInSentence(scene, each.trim()));
  });
}
