/** The settings that more than one design has. */
import { z } from 'zod';
import type { Setting } from '../base/setting';

/** A design that takes it gives it a default. */
export const WINDOW = {
  schema: z.int().min(0).max(1000),
  input: 'integer',
  label: 'Steps in window',
  help: 'how many of the latest steps a prompt holds',
  storedAs: 'historyWindow',
} as const satisfies Setting;

export const CACHE = {
  schema: z.boolean(),
  input: 'switch',
  label: 'Reuse answers that other cached runs got to the same requests',
  help: 'reuse the answers that other runs with this setting got to the same requests',
  default: false,
} as const satisfies Setting;
