/** The symbolic agent's whole knowledge of English. It is small on purpose: it knows words, not tasks. */

export const SYNONYMS: Readonly<Record<string, string>> = {
  television: 'tv',
  fridge: 'refrigerator',
  sofa: 'couch',
  tap: 'faucet',
  remote: 'remote_control',
  mug: 'cup',
  bin: 'trash_can',
};

export type Verb =
  'visit' | 'turn_on' | 'turn_off' | 'open' | 'close' | 'take' | 'put' | 'fill' | 'empty';

/** The first that matches a phrase is its verb. */
export const VERBS: readonly (readonly [Verb, RegExp])[] = [
  ['turn_off', /\b(off|shut down|stop)\b/],
  ['visit', /\b(look\w*|inspect|examine|walk|stand by|go to|finish at)\b/],
  ['turn_on', /\b(turn|switch|start|power)\b/],
  ['close', /\b(close|shut|lower)\b|\bput\b.*\bdown$/],
  ['open', /\b(open|lift)\b/],
  ['fill', /\bfill\b/],
  ['empty', /\b(pour|empty)\b/],
  ['put', /\b(put|place|bring|move|set|leave|return|carry|throw|stand|belongs)\b/],
  ['take', /\b(take|pick|grab|fetch|get)\b/],
  ['visit', /\b(check|find)\b/],
];

/** For an instruction that asks for no action by name: a complaint, and its usual remedy. */
export const NEEDS: readonly (readonly [RegExp, string])[] = [
  [/\b(dark|dim|gloomy)\b/, 'turn on the ceiling lamp'],
  [/\b(cold|chilly|freezing|warm)\b/, 'turn on the heater'],
  [/\b(hot|stuffy|air)\b/, 'turn on the fan'],
  [/\b(smoke|smell)\b/, 'turn on the range hood'],
  [/\b(loud|noise|noisy|silence)\b/, 'turn off the speaker'],
  [/\b(thirsty|drink|dry)\b/, 'fill the cup'],
  [/\b(hungry|snack|fruit)\b/, 'take the apple'],
  [/\b(coffee|caffeine|sleepy)\b/, 'turn on the coffee maker'],
  [/\b(teeth|breath)\b/, 'take the toothbrush'],
  [/\b(wash|dirty|water)\b/, 'turn on the faucet'],
  [/\b(tired|nap|sleep)\b/, 'go to the bed'],
];
