/** A prompt's template: text with `{{variables}}`, and a line of `---` between the system's part and the user's. */
import { didYouMean } from '../base/nearest-name';
import type { Message } from '../models/call';

export interface Template {
  readonly system: string;
  readonly user: string;
}

/** The value of each variable. A null one is withheld. */
export type Fields = Readonly<Record<string, string | null>>;

const SLOT = /\{\{\s*(\w+)\s*\}\}/g;
const DIVIDER = /^---[ \t]*$/m;

function variablesIn(text: string): string[] {
  if (!text.includes('{{')) return [];
  return [...text.matchAll(SLOT)].map(([, name = '']) => name);
}

/** A file with Windows line ends must give the same prompts. */
export function parseTemplate(text: string): Template {
  const tidy = text.replace(/\r\n?/g, '\n');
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

/** One line for each fault. */
export function templateFaults(
  template: Template,
  role: string,
  known: readonly string[],
): string[] {
  const text = formatTemplate(template);
  const used = variablesIn(text);
  const broken = /\{\{[^"\s].{0,20}/.exec(text.replace(SLOT, ''))?.[0];
  return [
    ...(template.user === '' ? ['The prompt has no text for the user message.'] : []),
    ...(broken ? [`"${broken}" is no variable. Write one as {{name}}.`] : []),
    ...[...new Set(used)]
      .filter((name) => !known.includes(name))
      .map(
        (name) =>
          `The ${role} prompt has no variable {{${name}}}.${didYouMean(name, known) || ` It has ${known.join(', ')}.`}`,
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
