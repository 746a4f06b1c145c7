import { mapValues } from '../../base/objects';
import type { Turn } from '../agent';
import { describeInventory, describeSteps, observationFields } from '../fields';
import type { Percept } from '../probes';
import type { Fields } from '../template';
import { PRESET_RULES } from './presets';
import type { LlmOptions } from './settings';

/** The inventory with a share of its entries removed, the same ones at every step. */
function noisyInventory(turn: Turn, share: number): string {
  return describeInventory(
    mapValues(turn.observation.inventory, (classes, room) =>
      classes.filter((name) => turn.draw('memory noise', `${room} ${name}`) >= share),
    ),
  );
}

interface Inputs extends LlmOptions {
  /** The variables that are given, though the preset withholds them. */
  readonly restored?: readonly string[];
}

/** The variables that both Memory and Planning have, with a probe's `own`, less what the preset withholds. */
export function fieldsFor(
  probe: 'memory' | 'planning',
  { preset, historyWindow, restored = [] }: Inputs,
  turn: Turn,
  percept: Percept,
  own: Fields,
): Fields {
  const { observation, history } = turn;
  const { withholds, memoryNoise } = PRESET_RULES[preset];
  const withheld = withholds?.[probe]?.filter((name) => !restored.includes(name)) ?? [];
  return {
    ...observationFields(observation, percept),
    ...(memoryNoise && { inventory: noisyInventory(turn, memoryNoise) }),
    history: describeSteps(history.slice(Math.max(0, history.length - historyWindow))),
    ...own,
    ...Object.fromEntries(withheld.map((name) => [name, null])),
  };
}
