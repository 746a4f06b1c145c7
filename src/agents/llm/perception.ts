/** The Perception probes of the paper's Table 10. */
import { z } from 'zod';
import type { Ask } from '../../models/client';
import type { Endpoint } from '../../models/endpoint';
import { askForJson, listSchema, replySchema } from '../../models/json-question';
import type { Probes } from '../probes';
import { fill, type Template } from '../template';

const perceptionReply = z.object({ objects: z.array(z.string()) });

/** The same objects are hidden at every step, for every model, until they are near. */
export function noisyPerception(share: number): Probes['perception'] {
  return (turn) => ({
    percept: turn.observation.visible.filter(
      ({ id, near }) => near || turn.draw('perception noise', id) >= share,
    ),
  });
}

/** "Coffee tables" is `coffee_table`. A name that is no class stays as it was spelt. */
function classNamed(name: string, classes: readonly string[]): string {
  const plain = name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
  const spellings = [plain, plain.replace(/s$/, ''), plain.replace(/es$/, '')];
  return (
    spellings.find((spelling) => classes.includes(spelling)) ?? plain.slice(0, 60).toWellFormed()
  );
}

/** Every visible object of a type that the model names is detected, with its parts. So is the held one. */
export function visualPerception(
  template: Template,
  endpoint: Endpoint,
  ask: Ask,
): Probes['perception'] {
  return async (turn) => {
    const { inventory, visible, holding } = turn.observation;
    const classes = [...new Set(Object.values(inventory).flat())].sort();
    const { image, wholes } = await turn.pictures.view();
    const { value: reply } = await askForJson(
      ask,
      {
        role: 'perception',
        messages: fill(template, { classes: classes.join(', ') }),
        image,
        schema: replySchema({
          objects: listSchema(endpoint, { type: 'string', enum: classes }, classes.length),
        }),
      },
      perceptionReply,
      turn,
    );
    const named = new Set(reply?.objects.map((name) => classNamed(name, classes)));
    const typesOf = ({ id, class: own }: (typeof visible)[number]): string[] => [
      own,
      wholes[id] ?? own,
    ];
    const present = new Set(visible.flatMap(typesOf));
    return {
      percept: visible.filter(
        (object) => object.id === holding || typesOf(object).some((type) => named.has(type)),
      ),
      isUnreadable: !reply,
      invented: [...named].filter((type) => !present.has(type)),
    };
  };
}
