/** The parsers and help texts that several commands share. */
import { InvalidArgumentError } from 'commander';
import { givenIn } from '../base/objects';
import type { Price } from '../models/settings';
import { EPISODE_SETTINGS } from '../records/settings/table';

export const RUN_HELP = "a run's name or id";
export const RUNS_HELP = "a run's name or id, or a study's name";
export const EPISODE_HELP = 'an episode\'s id, or its first characters, as "episodes" lists them';
export const FAILURES_HELP = 'only these failures: tasks or episode ids, with commas';
export const WHERE_HELP = "only the episodes that match, such as 'stage:never_seen AND steps:>30'";
export const SELECTION_HELP = EPISODE_SETTINGS.tasks.help;
export const ONLY_HELP = EPISODE_SETTINGS.only.help;

export function wholeNumber(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

export function decimal(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(text))
    throw new InvalidArgumentError('Expected a number, such as 0.5.');
  return Number(text);
}

export function list(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

export function price(text: string): Price {
  const [prompt, reply, cached, ...rest] = list(text).map(decimal);
  if (prompt === undefined || reply === undefined || rest.length > 0)
    throw new InvalidArgumentError(
      'Expected two prices, such as 1.25,10, or with that of cached tokens 1.25,10,0.125.',
    );
  return givenIn({ prompt, reply, cached });
}

export function jsonObject(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError(`Expected JSON in quotes, such as '{"top_k": 20}'.`);
  }
}
