import { expect, it } from 'vitest';
import { openBench } from '../testing/bench';
import { AgentPort } from './agent-port';
import type { Sight } from './sight';

it('says where each visible object is, what it is part of, and how far away', async () => {
  const port = new AgentPort((await openBench()).workspace, { run: 'mine' });
  const seen = async (message: object) =>
    ((await port.handle(JSON.stringify(message))) as unknown as Sight).observation;
  await seen({ op: 'reset', task: 'B-3-01' });
  await seen({ op: 'step', action: 'move_to_room', target: 'living_room' });
  const { visible } = await seen({ op: 'step', action: 'move_to', target: 'speaker_1' });
  expect(visible.find(({ id }) => id === 'speaker_1')).toMatchObject({
    room: 'living_room',
    partOf: null,
    distance: expect.closeTo(0.8, 0),
  });

  const all: Sight['observation']['visible'][number][] = [];
  for (let turn = 0; turn < 4; turn++)
    all.push(...(await seen({ op: 'step', action: 'turn_left' })).visible);
  expect(all.filter(({ near, distance }) => near !== distance <= 1.5)).toEqual([]);
  expect(all).toContainEqual(expect.objectContaining({ id: 'drawer_1', partOf: 'tv_stand_1' }));
  expect(all.some(({ room }) => room !== 'living_room')).toBe(true);
  port.close('pause');
});
