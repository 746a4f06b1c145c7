import { useQuery } from '@tanstack/react-query';
import { FlaskConical, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { useHotkeys } from 'react-hotkeys-hook';
import type { RunSettings } from '../../records/settings/schema';
import type { RoleName } from '../../records/settings/table';
import type { RunView } from '../../service/runs/views';
import { api, queries } from '../api/client';
import {
  endpointDraftOf,
  lastEndpoint,
  ownEndpointOf,
  readEndpoint,
  shownAddress,
  type EndpointDraft,
} from '../launch/endpoint-draft';
import { EndpointFields } from '../launch/endpoint-fields';
import { saveTypedKey } from '../launch/keys';
import { usePathParams, useQueryParams } from '../navigation/hash-router';
import { stepIn } from '../navigation/href';
import { go, setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { useRedirect } from '../navigation/use-redirect';
import { DeadLink } from '../shared/dead-link';
import { outcomeMark } from '../shared/outcome-mark';
import { findById } from '../shared/short-id';
import { useDesigns } from '../shared/use-designs';
import { useRuns } from '../shared/use-runs';
import { Button } from '../ui/buttons';
import { Check } from '../ui/check';
import { Field } from '../ui/field';
import { Form } from '../ui/form/form';
import { useField } from '../ui/form/use-field';
import { useRequestForm } from '../ui/form/use-request-form';
import { MOD } from '../ui/keys';
import { Empty, Pending, Problem } from '../ui/notices';
import { Select } from '../ui/select';
import { Replies } from './replies';
import type { PromptDraft } from './use-prompt-drafts';

interface Values {
  /** Null asks the run's own model. */
  endpoint: EndpointDraft | null;
}

interface Props {
  readonly run: RunView;
  /** Undefined while they load, and for a run that is not trusted. */
  readonly settings: RunSettings | undefined;
  readonly draft: PromptDraft;
}

/** Asks a role again at a stored step, with the edited prompt. The link holds the episode and the step. */
export function PromptTest({ run, settings, draft }: Props): ReactNode {
  const designs = useDesigns();
  const runs = useRuns();
  const { episode: episodeId } = usePathParams();
  const listed = useQuery(queries.episodes.list.queryOptions({ input: { run: run.id } }));
  const episodes = listed.data?.filter(({ steps }) => steps > 0);
  const episode = episodeId ? findById(episodes, episodeId) : episodes?.[0];
  const params = useQueryParams();
  useRedirect(episode && episode.id !== episodeId && paths.prompts(run.id, episode.id, params));
  const step = Math.max(1, Math.min(stepIn(params) ?? 1, episode?.steps ?? 1));
  const place = { episode: episode?.id ?? '', step };
  const probe = draft.role.name as RoleName;
  const subject = JSON.stringify([place, probe]);
  const calls = useQuery(
    queries.episodes.calls.queryOptions({ input: place, enabled: !!episode }),
  ).data;

  const defaultValues: Values = { endpoint: null };
  const form = useRequestForm({
    defaultValues,
    async send({ endpoint: other }, signal) {
      const request = { ...place, probe, prompt: draft.text };
      const endpoint = other ? readEndpoint(designs, other) : undefined;
      if (other) await saveTypedKey(other);
      const { tried } = await api.prompts.try({ ...request, endpoint }, { signal });
      return { subject, prompt: request.prompt, tried };
    },
  });
  const other = useField<Values, EndpointDraft | null>({ control: form.control, name: 'endpoint' });
  const canAsk = !!episode && draft.faults.length === 0 && !form.isPending;
  useHotkeys('mod+enter', form.submit, { enableOnFormTags: true, enabled: canAsk });

  if (!episodes) return <Pending error={listed.error}>Loading the episodes…</Pending>;
  if (!episode && episodeId)
    return (
      <DeadLink onward={[paths.prompts(run.id, undefined, { probe }), 'Take another episode']}>
        The run has no such episode with a stored step.
      </DeadLink>
    );
  if (!episode)
    return (
      <Empty title="No step is stored yet">
        A prompt is tried on a step that the run has taken.
      </Empty>
    );
  const own =
    settings && (ownEndpointOf(designs, settings, probe) ?? endpointDraftOf(designs, settings));
  const result = form.result?.subject === subject ? form.result : undefined;
  return (
    <section className="prompt-test" aria-label="Prompt test">
      <div className="fields with-button prompt-test-place">
        <Field label="Episode">
          {(id) => (
            <Select
              id={id}
              options={episodes.map((each) => [
                each.id,
                `${outcomeMark(each.outcome)} ${each.task} · ${each.instruction.slice(0, 80)}`,
              ])}
              value={episode.id}
              onChange={(next) => go(paths.prompts(run.id, next, { probe }), { replace: true })}
            />
          )}
        </Field>
        <Field label="Step">
          {(id) => (
            <input
              id={id}
              type="number"
              min={1}
              max={episode.steps}
              value={step}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setParams({ step: target.value || undefined })}
            />
          )}
        </Field>
        <span className="line">
          {form.isPending && (
            <Button Icon={Square} onClick={form.cancel}>
              Stop
            </Button>
          )}
          <Button
            Icon={FlaskConical}
            look="primary"
            title={`One call to the model (${MOD}+Enter)`}
            disabled={!canAsk}
            onClick={form.submit}
          >
            {form.isPending ? 'Asking…' : 'Try it'}
          </Button>
        </span>
      </div>
      <div className="line">
        <Check
          checked={!!other.value}
          onChange={(checked) =>
            other.setValue(checked ? (own ?? lastEndpoint(designs, runs)) : null)
          }
        >
          <span>
            Ask another model{' '}
            {own && (
              <span className="muted">
                than {own.model} at {shownAddress(own)}
              </span>
            )}
          </span>
        </Check>
        <a className="link last" href={paths.replay(run.id, episode.id, { step: String(step) })}>
          Replay this step
        </a>
      </div>
      {other.value && (
        <FormProvider {...form}>
          <Form form={form}>
            <EndpointFields value={other.value} onChange={other.setValue} />
          </Form>
        </FormProvider>
      )}
      <Problem error={form.problem} />
      <Replies
        stored={calls?.findLast((call) => call.probe === probe && call.error === null)}
        tried={result?.tried}
        isStale={result?.prompt !== draft.text}
      />
    </section>
  );
}
