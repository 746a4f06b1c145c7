/** A prompt's template: text with `{{variables}}`, and a line of `---` between the system's part and the user's. */
import { didYouMean } from '../../base/nearest-name';
import type { Message, ProbeName } from '../../models/call';
import { PRESET_RULES, type Preset } from './presets';

export interface Template {
  readonly system: string;
  readonly user: string;
}

/** A null value is one that the preset withholds. */
export type Fields = Readonly<Record<string, string | null>>;

const COMMON = {
  instruction: "The task's wording",
  actions: 'The 21 actions, with their targets',
  rooms: "Every room's name",
  inventory: 'The classes in each room at the start: the long-term memory',
  room: "The agent's room",
  adjacentRooms: 'Its neighbours',
  roomClasses: 'The classes in it at the start',
  visible: 'The objects that Perception reported, near and far, with their states',
  holding: "The held object's id",
  highlighted: "The highlighted object's id",
  history: 'The latest actions with their results, as many as the window holds',
  stepsLeft: 'The steps that are left',
} as const;

export const VARIABLES: Readonly<Record<ProbeName, Readonly<Record<string, string>>>> = {
  perception: { classes: 'Every class in the apartment' },
  memory: {
    ...COMMON,
    summary: 'Its own previous summary',
    floorPlan: 'A sentence on the attached picture. Only in visual-map',
  },
  planning: {
    ...COMMON,
    summary: 'The Historical Summary',
    targetRoom: "Memory's target room",
    fullHistory: 'Every action so far. Only in raw-history',
  },
};

const SLOT = /\{\{\s*(\w+)\s*\}\}/g;
const DIVIDER = /^---[ \t]*$/m;

function variablesIn(text: string): string[] {
  if (!text.includes('{{')) return [];
  return [...text.matchAll(SLOT)].map(([, name = '']) => name);
}

/** A file with Windows line ends or a byte order mark must give the same prompts. */
export function parseTemplate(text: string): Template {
  const tidy = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const at = DIVIDER.exec(tidy);
  return at
    ? { system: tidy.slice(0, at.index).trim(), user: tidy.slice(at.index + at[0].length).trim() }
    : { system: '', user: tidy.trim() };
}

export function formatTemplate({ system, user }: Template): string {
  return `${system && `${system}\n---\n`}${user}\n`;
}

export function usesVariable(template: Template, name: string): boolean {
  return variablesIn(formatTemplate(template)).includes(name);
}

/** The variables through which a preset acts on a probe. Without them it would change nothing. */
function neededBy(preset: Preset, probe: ProbeName): string[] {
  const { withholds, adds, memoryNoise } = PRESET_RULES[preset];
  if (probe === 'memory') return memoryNoise || withholds?.memory ? ['inventory'] : [];
  if (probe === 'perception' || withholds?.memory) return [];
  return adds === 'fullHistory' ? [adds] : [...(withholds?.planning ?? [])];
}

/** One line for each fault. */
export function templateFaults(template: Template, probe: ProbeName, preset: Preset): string[] {
  const text = formatTemplate(template);
  const known = Object.keys(VARIABLES[probe]);
  const used = variablesIn(text);
  const broken = /\{\{[^"\s].{0,20}/.exec(text.replace(SLOT, ''))?.[0];
  return [
    ...(template.user === '' ? ['The prompt has no text for the user message.'] : []),
    ...(broken ? [`"${broken}" is no variable. Write one as {{name}}.`] : []),
    ...[...new Set(used)]
      .filter((name) => !known.includes(name))
      .map(
        (name) =>
          `The ${probe} prompt has no variable {{${name}}}.${didYouMean(name, known) || ` It has ${known.join(', ')}.`}`,
      ),
    ...neededBy(preset, probe)
      .filter((name) => !used.includes(name))
      .map(
        (name) => `The preset ${preset} works through {{${name}}}, which this prompt does not use.`,
      ),
  ];
}

/** A line whose variables are all withheld is left out, with the heading above it if it is a variable alone. */
function withoutWithheld(text: string, fields: Fields): string {
  if (!Object.keys(fields).some((name) => fields[name] === null && text.includes(name)))
    return text;
  const lines = text.split('\n');
  const isWithheld = (line = ''): boolean => {
    const names = variablesIn(line);
    return names.length > 0 && names.every((name) => fields[name] === null);
  };
  const headsWithheld = (line: string, next = ''): boolean =>
    line.endsWith(':') &&
    variablesIn(line).length === 0 &&
    isWithheld(next) &&
    next.replace(SLOT, '').trim() === '';
  const kept = lines.filter(
    (line, index) => !isWithheld(line) && !headsWithheld(line, lines[index + 1]),
  );
  return kept.length === lines.length
    ? text
    : kept
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}

/** One pass, so that braces in an instruction or a summary stay text. */
export function fill({ system, user }: Template, fields: Fields): Message[] {
  const messages: Message[] = [
    { role: 'system', content: system },
    { role: 'user', content: user },
  ];
  return messages
    .filter(({ content }) => content !== '')
    .map(({ role, content }) => ({
      role,
      content: withoutWithheld(content, fields).replace(
        SLOT,
        (_, name: string) => fields[name] ?? 'unknown',
      ),
    }));
}
