import { USAGE } from '../../../../src/models/testing/endpoint';
import { AgentPort } from '../../../../src/service/protocol/agent-port';
import { checkBundle } from '../../../../src/service/transfer/check';
import { taskWith } from '../../../../src/sim/testing/apartment';
import type { Json } from '../oddities';
import { openScratch } from '../service';
import { asJson, damaged, type Target } from '../target';

const CALLS: Json = [
  {
    probe: 'memory',
    prompt: 'Recall.',
    reply: 'Done.',
    reasoning: 'So.',
    tokens: 12,
    latencyMs: 3.5,
  },
  {
    messages: [
      { role: 'system', content: 'Plan.' },
      {
        role: 'user',
        content: [{ text: 'Go.' }, { image_url: { url: 'data:image/png;base64,AA==' } }],
      },
    ],
    tokens: { ...USAGE, completion_tokens_details: { reasoning_tokens: 2 } },
  },
];

function messagesAfter(episode: string): Json[] {
  return [
    { op: 'reset', task: 'B-3-01', tasks: 'basic' },
    {
      op: 'reset',
      task: asJson(taskWith({ goal: [{ id: 'a', object: 'printer', is_on: true }] })),
    },
    { op: 'reset', from: { episode, step: 1 } },
    {
      op: 'step',
      action: 'move_to_room',
      target: 'kitchen',
      summary: 'The cup_1 is in the kitchen.',
      targetRoom: 'kitchen',
    },
    { op: 'step', action: 'turn_left', target: 30, tokens: 122, calls: CALLS },
    { op: 'step', action: 'move_forward', target: 0.5, calls: CALLS },
    { op: 'observe', episode },
    { op: 'close' },
    { op: 'tasks', tasks: 'B-1-*,R-5-04' },
    { op: 'actions' },
    { op: 'results', run: 'outside' },
  ];
}

/** Lines of the agent protocol, sent one after another into a real database. */
export const protocol: Target = async (bench) => {
  const { api, workspace } = await openScratch(bench, 'protocol');
  const port = new AgentPort(workspace, { run: 'outside' });
  bench.after(() => {
    port.close('close');
    // Whatever was stored must pass the checks of an import.
    checkBundle(workspace.db);
  });
  const reset = async (): Promise<string> =>
    String((await port.answer({ op: 'reset', task: 'B-3-01' })).episode);
  const first = await reset();
  await port.answer({ op: 'step', action: 'turn_left' });
  const messages = messagesAfter(first);
  let episode = first;

  return async (damage, note) => {
    const line = damaged(messages, damage, note).toString();
    if (!port.isPlaying) episode = await reset();
    const before = await api.workspace.revision();
    const reply = await port.handle(line);
    JSON.stringify(reply);
    if (reply.error) {
      if (reply.error.code === 'storage') throw new Error(reply.error.message);
      if ((await api.workspace.revision()) !== before)
        throw new Error('An error stored something.');
      return reply.error.message;
    }
    if (typeof reply.episode === 'string' && 'observation' in reply) episode = reply.episode;
    if ('done' in reply) {
      const { steps } = await api.episodes.replay({ episode });
      await api.episodes.calls({ episode, step: steps.length });
    }
    return null;
  };
};
