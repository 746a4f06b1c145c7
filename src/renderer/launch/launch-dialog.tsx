import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { go } from '../navigation/navigate';
import { useDesigns } from '../shared/use-designs';
import { useRuns } from '../shared/use-runs';
import { closeDialog } from '../ui/dialog-host';
import { FormDialog } from '../ui/form/form-dialog';
import { useRequestForm } from '../ui/form/use-request-form';
import { Segmented } from '../ui/segmented';
import { CostEstimate } from './cost-estimate';
import { chosenDesign, firstDraft, KINDS, suggestedName, type Draft, type Opening } from './draft';
import { LaunchFields } from './launch-fields';
import { startDraft } from './send';

const CAPTIONS = {
  model: {
    tab: 'A model',
    action: 'Start run',
    description: 'One model plays the tasks, and every step is logged with its prompts.',
  },
  study: {
    tab: 'A study',
    action: 'Start study',
    description: 'Several models or presets play, one run after another, under one cap.',
  },
  rules: {
    tab: 'A built-in agent',
    action: 'Start run',
    description: 'A baseline that calls no model and costs nothing.',
  },
  hand: {
    tab: 'By hand',
    action: 'Start playing',
    description: 'You play, with the same 21 actions and no sight of the goal: the human baseline.',
  },
} as const;

interface Props {
  readonly opening: Opening;
}

function LaunchForm({ opening }: Props): ReactNode {
  const designs = useDesigns();
  const runs = useRuns();
  const nameOf = (values: Draft): string =>
    values.name.trim() || suggestedName(designs, runs, values);
  const form = useRequestForm({
    defaultValues: firstDraft(designs, runs, opening),
    send: (values, signal) => startDraft(designs, values, nameOf(values), signal),
    onSuccess(href) {
      closeDialog();
      go(href);
    },
  });
  const draft = form.watch();
  const { action, description } = CAPTIONS[draft.kind];
  return (
    <FormProvider {...form}>
      <FormDialog
        form={form}
        title="New run"
        description={description}
        look="wide"
        hasEdits={form.formState.isDirty}
        action={form.isPending ? 'Checking…' : action}
        aside={
          chosenDesign(designs, draft).isPaid && (
            <CostEstimate name={nameOf(draft)} onError={form.showError} />
          )
        }
        onClose={closeDialog}
      >
        <Segmented
          label="Who plays"
          options={KINDS.map((kind) => [kind, CAPTIONS[kind].tab])}
          value={draft.kind}
          onChange={(kind) => {
            form.setValue('kind', kind);
            form.clearErrors();
          }}
        />
        <LaunchFields name={nameOf(draft)} />
      </FormDialog>
    </FormProvider>
  );
}

/** A key can open it before the designs have loaded, and its first values derive from them. */
export function LaunchDialog(props: Props): ReactNode {
  return useDesigns().length > 0 && <LaunchForm {...props} />;
}
