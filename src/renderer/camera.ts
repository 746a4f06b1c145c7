/** The hidden page that renders the agent's view for the `vlm` preset. It closes when its server is gone. */
import { messageOf } from '../base/errors';
import type { DrawRequest, DrawResult } from '../service/pictures/messages';
import type { Scene } from '../sim/scene/scene';
import { AgentViewRenderer } from './viewport/agent-view-renderer';

const SIDE = 512;

async function deliver(result: DrawResult): Promise<DrawRequest> {
  const response = await fetch(`/${location.hash.slice(1)}`, {
    method: 'POST',
    body: JSON.stringify(result),
  });
  return (await response.json()) as DrawRequest;
}

async function serve(): Promise<never> {
  const renderer = new AgentViewRenderer(SIDE);
  const scenes: Scene[] = [];
  for (let result: DrawResult = {}; ;) {
    const { sceneNumber, scene = scenes[sceneNumber], state } = await deliver(result);
    if (!scene) throw new Error('the scene is missing');
    scenes[sceneNumber] = scene;
    result = { image: renderer.render(scene, state).toDataURL('image/jpeg', 0.85) };
  }
}

void serve()
  .catch((error: unknown) => deliver({ error: messageOf(error) }))
  .finally(() => window.close());
