/** A `step` that names its index can be sent again, and is then answered without being taken twice. */
import type { EpisodeRow } from '../../records/episode';
import { formatCommand, readCommand } from '../../sim/actions/command';
import { stateAfter } from '../../sim/world/state';
import type { Connection } from '../../store/connection';
import { getRun } from '../../store/lookup';
import { listSteps } from '../../store/steps';
import { outcomeAt } from '../execution/ending';
import { frozenSimulation } from '../execution/frozen';
import type { Camera } from '../pictures/camera';
import { ProtocolError, type Reply, type Request } from './messages';
import { sightOf } from './sight';

/** For an index that is not the episode's next. */
export async function answerAgain(
  db: Connection,
  episode: EpisodeRow,
  request: Request & { readonly index: number },
  camera: Pick<Camera, 'take'> | false,
): Promise<Reply> {
  const { index } = request;
  const steps = listSteps(db, episode.id, index + 1);
  const taken = steps[index - 1];
  const next = `The next step is ${episode.steps + 1}.`;
  if (!taken) throw new ProtocolError('wrong_index', `Step ${index} is not due. ${next}`);
  if (formatCommand(taken) !== formatCommand(readCommand(request.action, request.target)))
    throw new ProtocolError('wrong_index', `Step ${index} was "${formatCommand(taken)}". ${next}`);

  const simulation = frozenSimulation(db, getRun(db, episode.run), episode);
  const state = stateAfter(simulation.start, steps);
  const { ok, reason, message, delta } = taken;
  const outcome = outcomeAt(simulation, state, index);
  return {
    ok,
    reason,
    message,
    delta,
    ...(await sightOf(
      { simulation, state, observation: simulation.observe(state, index) },
      camera,
    )),
    done: outcome !== null,
    success: outcome === 'success',
    outcome,
  };
}
