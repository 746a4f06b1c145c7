/** Finds a scene's objects in an instruction, or in an agent's text. */
import { memo } from '../../base/memo';
import { wordsOf } from '../../base/words';
import { lineage } from '../world/frames';
import type { Scene, SceneObject } from './scene';

/** Everyday words for classes. A name also stands for each class that ends in it, as "lamp" does. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  television: 'tv',
  fridge: 'refrigerator',
  sofa: 'couch',
  tap: 'faucet',
  remote: 'remote control',
  mug: 'cup',
  bin: 'trash can',
  light: 'lamp',
  washer: 'washing machine',
  'toilet lid': 'toilet cover',
  'front door': 'apartment door',
};

/** In lower case, with single spaces between words. `cup_1` is "cup 1". */
export function plainWords(text: string): string {
  return wordsOf(text).join(' ');
}

/** Every name that the scene's objects go by, with all that it could mean. */
export const namesIn = memo((scene: Scene): ReadonlyMap<string, readonly SceneObject[]> => {
  const pairs = scene.objects.flatMap((object) => {
    const words = wordsOf(object.class);
    const endings = words.map((_, index) => words.slice(index).join(' '));
    const others = Object.entries(OTHER_NAMES).flatMap(([other, name]) =>
      endings.flatMap((ending) =>
        ending === name || ending.startsWith(`${name} `) || ending.endsWith(` ${name}`)
          ? ending.replace(name, other)
          : [],
      ),
    );
    const names = new Set([plainWords(object.id), ...endings, ...others]);
    return [...names].map((name) => ({ name, object }));
  });
  return new Map(
    [...Map.groupBy(pairs, ({ name }) => name)].map(([name, meant]) => [
      name,
      meant.map(({ object }) => object),
    ]),
  );
});

const namesOf = memo((scene: Scene) => {
  const pairs = [...namesIn(scene)].flatMap(([name, meant]) =>
    meant.map((object) => ({ name, object })),
  );
  return Map.groupBy(pairs, ({ object }) => object);
});

/** One text is asked about for object after object. */
let last = { text: '', words: '  ' };

/** Errs towards yes: any name for it, or for what it is part of, will do, in the singular or the plural. */
export function isMentioned(scene: Scene, text: string, object: SceneObject): boolean {
  if (last.text !== text) last = { text, words: ` ${plainWords(text)} ` };
  const { words } = last;
  return lineage(scene, object)
    .flatMap((each) => namesOf(scene).get(each) ?? [])
    .some(({ name }) => ['', 's', 'es'].some((ending) => words.includes(` ${name}${ending} `)));
}
