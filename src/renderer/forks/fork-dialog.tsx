import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { AGENT_NAMES } from '../../agents/registry';
import { lastForkStep } from '../../analysis/outcome';
import type { Replay } from '../../service/episodes/views';
import type { ForkChanges, ForkRequest } from '../../service/forks/requests';
import type { Relative } from '../../service/forks/views';
import { api, queries } from '../api/client';
import { saveTypedKeys } from '../launch/typed-keys';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { FormModal, NumberField } from '../ui/controlled-fields';
import { Field } from '../ui/field';
import { Select } from '../ui/select';
import { ModelChanges } from './model-changes';
import { StepEdits } from './step-edits';
import './forks.css';

type Player = NonNullable<ForkRequest['agent']>;

const PLAYERS: readonly Player[] = [...AGENT_NAMES, 'human'];
const TITLES: Partial<Record<Player, string>> = {
  llm: 'A model',
  oracle: 'oracle (privileged)',
  human: 'You, by hand',
};

/** The episode that played a step: this one, or the ancestor that it shares the step with. */
function ownerOf(
  family: readonly Relative[],
  id: string | null,
  step: number,
): Relative | undefined {
  const relative = family.find((each) => each.id === id);
  return relative && step < (relative.forkStep ?? 0)
    ? ownerOf(family, relative.parent, step)
    : relative;
}

interface Props {
  readonly replay: Replay;
  readonly index: number;
  readonly onClose: () => void;
}

export function ForkDialog({ replay, index, onClose }: Props): ReactNode {
  const episode = replay.id;
  const [typed, setStep] = useState<number | undefined>(Math.max(1, index));
  const [chosen, setPlayer] = useState<Player>();
  const [edits, setEdits] = useState<ForkChanges>({});
  const [changed, setChanged] = useState<{ key: string; settings: ForkChanges }>();
  const step = typed ?? 1;
  const family = useQuery(queries.forks.family.queryOptions({ input: { episode } })).data;
  const obstacle = useQuery(queries.forks.obstacle.queryOptions({ input: { episode } }));
  const owner = ownerOf(family ?? [], episode, step);
  const own = AGENT_NAMES.find((name) => name === owner?.agent);
  const agent = chosen ?? own ?? 'human';
  // Settings hold only for the run and the player that they were made for.
  const key = `${owner?.run ?? ''} ${agent}`;
  if (changed && changed.key !== key) setChanged(undefined);
  const settings = changed?.settings ?? {};

  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      saveTypedKeys().then(() =>
        api.forks.start({ episode, step, agent, ...edits, ...(agent === 'llm' && settings) }),
      ),
  });
  const start = (): void =>
    mutate(undefined, {
      onSuccess({ id, parent, fork }) {
        onClose();
        go(
          agent === 'human'
            ? paths.play(fork?.home ?? '', id)
            : paths.pair(parent ?? episode, id, step),
        );
      },
    });
  const restored =
    owner && owner.id !== episode
      ? 'That step is an earlier episode’s, and its world and agent are restored'
      : own
        ? 'The world and the agent are restored'
        : 'Someone from outside played it, so only the world is restored';
  return (
    <FormModal
      title="Fork this episode"
      description={`${restored} as they stood before the step. A fork never counts in the run's results.`}
      look="wide"
      action={agent === 'human' ? 'Take over' : 'Fork'}
      isPending={isPending || !owner || obstacle.data !== null}
      error={error ?? obstacle.error ?? obstacle.data}
      onClose={onClose}
      onSubmit={start}
    >
      <div className="fields fork-start">
        <NumberField
          label="From step"
          required
          min={1}
          max={lastForkStep({ ...replay, steps: replay.steps.length })}
          step={1}
          value={typed}
          onChange={(next) => {
            setStep(next);
            setEdits({});
          }}
        />
        <Field label="Who goes on">
          {(id) => (
            <Select
              id={id}
              options={PLAYERS.map((name) => [
                name,
                name === own
                  ? `The same agent (${owner?.id === episode ? replay.player : name})`
                  : (TITLES[name] ?? name),
              ])}
              value={agent}
              onChange={(next) => {
                setPlayer(next);
                setEdits({});
              }}
            />
          )}
        </Field>
      </div>
      {agent !== 'human' && (
        <StepEdits replay={replay} step={step} agent={agent} value={edits} onChange={setEdits} />
      )}
      {agent === 'llm' && owner && (
        <ModelChanges
          key={owner.run}
          run={own === 'llm' ? owner.run : null}
          value={settings}
          onChange={(next) => setChanged({ key, settings: next })}
        />
      )}
    </FormModal>
  );
}
