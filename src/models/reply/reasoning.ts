/** Parts a reply's text into reasoning and answer, for servers that leave the two together. */
import { objectsIn } from './json-objects';

export interface SplitReply {
  /** Null if the text marks none. */
  readonly reasoning: string | null;
  readonly answer: string;
  /** The text ends within its reasoning. */
  readonly isMidThought: boolean;
}

const TAG = 'think|thinking|thought|reasoning|seed:think';

/** In turn: the usual tags, Magistral, Kimi, Command, OpenThoughts, Gemma, and Harmony with and without its special tokens. */
const OPENERS = [
  `<(?:${TAG})>`,
  String.raw`\[THINK\]`,
  '◁think▷',
  String.raw`<\|START_THINKING\|>`,
  String.raw`<\|begin_of_thought\|>`,
  String.raw`<\|channel>thought`,
  String.raw`<\|channel\|>analysis`,
  '^analysis(?=[A-Z])',
];

const CLOSERS = [
  `</(?:${TAG})>`,
  String.raw`\[/THINK\]`,
  '◁/think▷',
  String.raw`<\|END_THINKING\|>`,
  String.raw`<\|end_of_thought\|>`,
  String.raw`<channel\|>`,
  String.raw`<\|channel\|>(?:final|commentary)(?:[^\n{]{0,80}?<\|message\|>)?`,
  'assistantfinal',
];

const SPECIAL_TOKEN = String.raw`<\|start\|>assistant|<\|\w{1,30}\|>`;

const MARKER = new RegExp(`(${OPENERS.join('|')})|(${CLOSERS.join('|')})|${SPECIAL_TOKEN}`, 'g');

/** A marker that is quoted within a JSON object marks nothing. */
function markersIn(text: string): RegExpExecArray[] {
  const markers = [...text.matchAll(MARKER)];
  const objects = markers.length > 0 ? objectsIn(text) : [];
  let next = 0;
  return markers.filter(({ index }) => {
    while ((objects[next]?.end ?? Infinity) <= index) next++;
    return index < (objects[next]?.start ?? Infinity);
  });
}

export function splitReasoning(reply: string | null): SplitReply {
  const text = reply ?? '';
  const parts = { reasoning: '', answer: '' };
  let [isThinking, hasReasoned, at] = [false, false, 0];
  const take = (end: number): void => {
    parts[isThinking ? 'reasoning' : 'answer'] += text.slice(at, end);
  };
  for (const { 0: marker, 1: opener, 2: closer, index } of markersIn(text)) {
    take(index);
    at = index + marker.length;
    // Some chat templates open the block themselves, so all before its end was reasoning.
    if (closer && !isThinking)
      [parts.reasoning, parts.answer] = [parts.reasoning + parts.answer, ''];
    if (opener ?? closer) [isThinking, hasReasoned] = [!!opener, true];
  }
  take(text.length);
  return {
    reasoning: hasReasoned ? parts.reasoning.trim() : null,
    answer: parts.answer.trim(),
    isMidThought: isThinking,
  };
}
