/** Settings as they are typed into a form, and as a request takes them. */
import { InputError, messageOf } from '../../base/errors';
import type { Price } from '../../models/settings';
import type { SettingOutline } from '../../service/designs/views';

/** A switch's state, the text of each of a price's parts, or the text of any other setting. */
export type Entry = string | boolean | readonly string[];

/** By the setting's name. One that is absent or empty is not given. */
export type Entries = Readonly<Record<string, Entry | undefined>>;

/** By name, as the API takes and gives them. */
export type Settings = Readonly<Record<string, unknown>>;

export const PRICE_PARTS = ['prompt', 'reply', 'cached'] as const;

function isBlank(entry: Entry | undefined): boolean {
  if (typeof entry === 'boolean') return false;
  return [entry ?? ''].flat().every((text) => text.trim() === '');
}

export function readNumber(text: string, field: string): number {
  if (!Number.isFinite(Number(text))) throw new InputError(`"${text}" is not a number.`, field);
  return Number(text);
}

function readPrice(texts: readonly string[], field: string): Price {
  const [prompt, reply, cached] = texts.map((text) =>
    isBlank(text) ? undefined : readNumber(text, field),
  );
  if (prompt === undefined || reply === undefined)
    throw new InputError('A price needs both its prompt and its reply part.', field);
  return { prompt, reply, ...(cached !== undefined && { cached }) };
}

function readJson(text: string, field: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`This is not JSON. ${messageOf(error)}`, field);
  }
}

function readEntry({ input }: SettingOutline, entry: Entry, field: string): unknown {
  if (typeof entry === 'boolean') return entry;
  if (typeof entry !== 'string') return readPrice(entry, field);
  if (input === 'integer' || input === 'number') return readNumber(entry, field);
  if (input === 'json') return readJson(entry, field);
  if (input === 'list') return entry.split(',').flatMap((item) => item.trim() || []);
  return entry.trim();
}

/**
 * The values of these settings alone, each under the name that `fieldOf` gives it. It throws for text
 * that cannot be read, and leaves ranges to the service.
 */
export function readEntries(
  settings: readonly SettingOutline[],
  entries: Entries,
  fieldOf = (name: string): string => name,
): Settings {
  return Object.fromEntries(
    settings.flatMap((setting) => {
      const [entry, field] = [entries[setting.name], fieldOf(setting.name)];
      return entry === undefined || isBlank(entry)
        ? []
        : [[field, readEntry(setting, entry, field)]];
    }),
  );
}

export function entryOf({ input }: SettingOutline, value: unknown): Entry {
  if (typeof value === 'boolean' || typeof value === 'string') return value;
  if (input === 'price') return PRICE_PARTS.map((part) => String((value as Price)[part] ?? ''));
  return Array.isArray(value) ? value.join(', ') : JSON.stringify(value);
}

/** Whether an entry asks for something other than what holds without it. */
export function isChanged({ unset }: SettingOutline, entry: Entry | undefined): boolean {
  if (typeof entry === 'boolean') return entry !== (unset === 'true');
  return !isBlank(entry) && entry !== unset;
}

/** A value that is the default stays empty, and shows as the placeholder. */
export function entriesOf(
  settings: readonly SettingOutline[],
  given: Settings,
  fieldOf = (name: string): string => name,
): Entries {
  return Object.fromEntries(
    settings.flatMap((setting) => {
      const value = given[fieldOf(setting.name)];
      const entry = value == null ? undefined : entryOf(setting, value);
      return isChanged(setting, entry) ? [[setting.name, entry]] : [];
    }),
  );
}
