import { writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import type { Command } from 'commander';
import type { ImportReport } from '../../authoring/procthor/report';
import { sceneText } from '../../authoring/procthor/scene-text';
import { plural } from '../../base/format';
import type { SceneGraph } from '../../sim/scene/graph';
import { wholeNumber } from '../arguments';
import { withService } from '../context';
import { say, table, warn } from '../output';
import { requireNewFile } from '../task-file';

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

function importText({ rooms, counts, scenery, objects, notes }: ImportReport, out: string): string {
  const changed = objects.filter(({ change }) => change);
  const types = Object.entries(scenery).map(([type, count]) => `${type} ${count}`);
  return [
    `${plural(rooms.length, 'room')} (${rooms.join(', ')}), ${plural(counts.doorways, 'doorway')}, ` +
      `${plural(counts.joins, 'open-plan join')} and ${plural(counts.windows, 'window')}.\n` +
      `${plural(counts.mapped, 'object')} mapped to classes, ${counts.scenery} kept as scenery and ${counts.dropped} dropped.`,
    types.length > 0 && `Scenery, which can be seen but not used: ${types.join(', ')}.`,
    changed.length > 0 &&
      table(changed, [
        { title: 'In the house', value: ({ source }) => source, width: 32 },
        { title: 'In the scene', value: ({ ids }) => ids.join(', ') || 'dropped', width: 32 },
        { title: 'Change', value: ({ change }) => change ?? '' },
      ]),
    [...notes, `Written to ${out}.`].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

interface ImportOptions {
  readonly assets: string;
  readonly out: string;
  readonly index?: number;
  readonly json?: boolean;
}

async function importScene(house: string, _: unknown, command: Command): Promise<void> {
  const { assets, out, index, json } = command.optsWithGlobals<ImportOptions>();
  requireNewFile(out);
  // Loaded here, so that help and usage errors do not wait for the physics engine.
  const { importHouse } = await import('../../authoring/procthor/import-house');
  const { file, report } = await importHouse({ id: parse(out).name, house, assets, index });
  writeFileSync(out, sceneText(file), { flag: 'wx' });
  if (json) process.stdout.write(`${JSON.stringify({ out, ...report })}\n`);
  else say(importText(report, out));
}

export function addSceneCommands(program: Command): void {
  const scenes = program.command('scene').description('inspect and import scenes');

  scenes
    .command('import')
    .description('convert a ProcTHOR house into a scene file')
    .argument('<house>', 'a ProcTHOR house or many, as JSON or JSON Lines, which may be gzipped')
    .requiredOption('--assets <file>', "ProcTHOR's asset-database.json")
    .requiredOption('--out <file>', 'a new scene file')
    .option('--index <number>', 'which house of several, from 0', wholeNumber)
    .action(importScene);

  scenes
    .command('graph')
    .description('check a scene, and print its rooms and objects')
    .argument('<scene>', "an apartment's name, such as apartment_1, or a scene file")
    .action((scene: string, _: unknown, command: Command) =>
      withService(command, { create: false }, async ({ api, answer }) => {
        const graph = await api.scenes.graph({ scene });
        answer(graph, () => graphText(graph));
        for (const warning of graph.warnings) warn(`Warning: ${warning}`);
      }),
    );
}
