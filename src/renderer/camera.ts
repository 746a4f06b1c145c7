/** The hidden page that renders the agent's view for the `vlm` preset, and the command line's films. It closes when its server is gone. */
import { messageOf } from '../base/errors';
import type { Film } from '../service/pictures/film';
import type { DrawResult, PageRequest } from '../service/pictures/messages';
import type { Scene } from '../sim/scene/scene';
import { AgentViewRenderer } from './viewport/agent-view-renderer';

const SIDE = 512;

async function deliver(result: DrawResult): Promise<PageRequest> {
  const response = await fetch(`/${location.hash.slice(1)}`, {
    method: 'POST',
    body: JSON.stringify(result),
  });
  return (await response.json()) as PageRequest;
}

async function shoot(film: Film): Promise<DrawResult> {
  const { makeFilm } = await import('./replay/film/make-film');
  const file = await makeFilm(film, (progress) => deliver({ progress }));
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  if (typeof reader.result !== 'string') throw new Error('the film could not be read back');
  return { file: reader.result };
}

async function serve(): Promise<never> {
  const renderer = new AgentViewRenderer(SIDE);
  const scenes: Scene[] = [];
  for (let result: DrawResult = {}; ;) {
    const request = await deliver(result);
    if (!request) throw new Error('the request is missing');
    if ('film' in request) {
      result = await shoot(request.film);
      continue;
    }
    const { sceneNumber, scene = scenes[sceneNumber], state } = request;
    if (!scene) throw new Error('the scene is missing');
    scenes[sceneNumber] = scene;
    result = { image: renderer.render(scene, state).toDataURL('image/jpeg', 0.85) };
  }
}

void serve()
  .catch((error: unknown) => deliver({ error: messageOf(error) }))
  .finally(() => window.close());
