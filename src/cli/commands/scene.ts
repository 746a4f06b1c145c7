import type { Command } from 'commander';
import type { SceneGraph } from '../../sim/scene/graph';
import { withService } from '../context';
import { table } from '../output';

function placeOf({ parent, partOf, enclosedBy }: SceneGraph['objects'][number]): string {
  return [
    parent && `on ${parent}`,
    partOf && `part of ${partOf}`,
    enclosedBy && `behind ${enclosedBy}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function graphText({ rooms, objects }: SceneGraph): string {
  return [
    table(rooms, [
      { title: 'Room', value: (room) => room.id },
      { title: 'Next to', value: (room) => room.adjacent.join(', ') },
    ]),
    table(objects, [
      { title: 'Object', value: (object) => object.id },
      { title: 'Affordance', value: (object) => object.affordance },
      { title: 'Room', value: (object) => object.room },
      {
        title: 'State',
        value: ({ state }) =>
          Object.entries(state)
            .map((flag) => flag.join('='))
            .join(' '),
      },
      { title: 'Place', value: placeOf },
    ]),
  ].join('\n\n');
}

export function addSceneCommands(program: Command): void {
  program
    .command('scene')
    .description('inspect scenes')
    .command('graph')
    .description("print a scene's rooms and objects")
    .argument('<scene>', "an apartment's name, such as apartment_1, or a scene file")
    .action((scene: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const graph = await api.scenes.graph({ scene });
        answer(graph, () => graphText(graph));
      }),
    );
}
