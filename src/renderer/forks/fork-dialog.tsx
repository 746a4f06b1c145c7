import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { lastForkStep } from '../../analysis/outcome';
import type { DesignOutline } from '../../service/designs/views';
import type { Replay } from '../../service/episodes/views';
import { queries } from '../api/client';
import { isByHand } from '../shared/design-facts';
import { useDesign, useDesigns } from '../shared/use-designs';
import { useRuns } from '../shared/use-runs';
import { TrustNotice } from '../transfer/trust-notice';
import { Field } from '../ui/field';
import { NumberField } from '../ui/form/fields';
import { FormDialog } from '../ui/form/form-dialog';
import { Select } from '../ui/select';
import { AgentChangeFields } from './agent-change-fields';
import { StepEdits } from './step-edits';
import { useForkForm } from './use-fork-form';
import './forks.css';

function titleOf(design: DesignOutline, played: DesignOutline | undefined): string {
  if (isByHand(design)) return 'You, by hand';
  if (design === played) return `The same agent (${design.name})`;
  if (design.isPrivileged) return `${design.name} (privileged)`;
  return design.isPaid ? `A model, as ${design.name}` : design.name;
}

interface Props {
  readonly replay: Replay;
  readonly index: number;
  readonly onClose: () => void;
}

export function ForkDialog({ replay, index, onClose }: Props): ReactNode {
  const { form, step, storedSummary, owner, successor } = useForkForm(replay, index, onClose);
  const obstacle = useQuery(queries.forks.obstacle.queryOptions({ input: { episode: replay.id } }));
  const offered = useDesigns().filter((design) => !design.outside || isByHand(design));
  const played = useDesign(owner?.agent);
  const home = useRuns().find(({ id }) => id === (replay.fork?.home ?? replay.run));
  const design = successor?.design;
  const restored =
    owner && owner.id !== replay.id
      ? 'That step is an earlier episode’s, and its world and agent are restored'
      : played?.outside
        ? 'Someone from outside played it, so only the world is restored'
        : 'The world and the agent are restored';
  return (
    <FormProvider {...form}>
      <FormDialog
        form={form}
        title="Fork this episode"
        description={`${restored} as they stood before the step. A fork never counts in the run's results.`}
        look="wide"
        action={isByHand(design) ? 'Take over' : 'Fork'}
        isDisabled={!successor || obstacle.data !== null}
        error={obstacle.error ?? obstacle.data}
        onClose={onClose}
      >
        {home && <TrustNotice run={home} />}
        <div className="fields fork-start">
          <NumberField
            control={form.control}
            name="step"
            label="From step"
            required
            min={1}
            max={lastForkStep({ ...replay, steps: replay.steps.length })}
            step={1}
          />
          <Field label="Who goes on" hint={design?.description}>
            {(id) => (
              <Select
                id={id}
                options={offered.map((each) => [each.name, titleOf(each, played)])}
                value={design?.name ?? ''}
                onChange={(agent) => form.setValue('agent', agent)}
              />
            )}
          </Field>
        </div>
        {successor && !isByHand(design) && (
          <>
            <StepEdits
              replay={replay}
              step={step}
              storedSummary={storedSummary}
              design={successor.design}
            />
            <AgentChangeFields successor={successor} />
          </>
        )}
      </FormDialog>
    </FormProvider>
  );
}
