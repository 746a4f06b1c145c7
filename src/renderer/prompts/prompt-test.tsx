import { useMutation, useQuery } from '@tanstack/react-query';
import { FlaskConical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import type { ProbeName } from '../../agents/probe-names';
import type { RunView } from '../../service/runs/views';
import { api, queries } from '../api/client';
import { EndpointForm, type EndpointFields } from '../launch/endpoint-form';
import { saveTypedKeys } from '../launch/typed-keys';
import { stepIn, type Params } from '../navigation/href';
import { go, setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { CallCard } from '../replay/call-card';
import { WordDiff } from '../replay/word-diff';
import { outcomeMark } from '../shared/outcome-mark';
import { Button } from '../ui/buttons';
import { Check } from '../ui/check';
import { NumberField } from '../ui/controlled-fields';
import { Field } from '../ui/field';
import { MOD } from '../ui/keys';
import { Empty, Pending, Problem } from '../ui/notices';
import { Select } from '../ui/select';

interface Props {
  readonly run: RunView;
  readonly episodeId: string | undefined;
  readonly params: Params;
  readonly probe: ProbeName;
  /** Null while it has faults. */
  readonly prompt: string | null;
}

/** The stored answer at one step, beside what the edited prompt gets there. */
export function PromptTest({ run, episodeId, params, probe, prompt }: Props): ReactNode {
  const listed = useQuery(queries.episodes.list.queryOptions({ input: { run: run.id } }));
  const episodes = listed.data?.filter(({ steps }) => steps > 0);
  const episode = episodes?.find(({ id }) => id === episodeId) ?? episodes?.[0];
  const step = Math.max(1, Math.min(stepIn(params) ?? 1, episode?.steps ?? 1));
  const [endpoint, setEndpoint] = useState<EndpointFields>();
  const calls = useQuery(
    queries.episodes.calls.queryOptions({
      input: { episode: episode?.id ?? '', step },
      enabled: !!episode,
    }),
  ).data;
  const { mutate, isPending, error, data, variables } = useMutation({
    mutationFn: (request: Parameters<typeof api.prompts.try>[0]) =>
      saveTypedKeys().then(() => api.prompts.try(request)),
  });
  const ask = (): void => {
    if (episode && prompt !== null && !isPending)
      mutate({ episode: episode.id, step, probe, prompt, endpoint });
  };
  useHotkeys('mod+enter', ask, { enableOnFormTags: true });

  if (!episodes) return <Pending error={listed.error}>Loading the episodes…</Pending>;
  if (!episode)
    return (
      <Empty title="No step is stored yet">
        A prompt is tried on a step that the run has taken.
      </Empty>
    );
  const stored = calls?.findLast((call) => call.probe === probe && call.error === null);
  const tried =
    variables?.episode === episode.id && variables.step === step && variables.probe === probe
      ? data?.tried
      : undefined;
  const address = run.manifest.baseUrl ?? run.manifest[`${probe}BaseUrl`];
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
        <NumberField
          label="Step"
          min={1}
          max={episode.steps}
          step={1}
          value={step}
          onFocus={({ target }) => target.select()}
          onChange={(next) => setParams({ step: next?.toString() })}
        />
        <Button
          Icon={FlaskConical}
          look="primary"
          title={`One call to the model (${MOD}+Enter)`}
          disabled={prompt === null || isPending}
          onClick={ask}
        >
          {isPending ? 'Asking…' : 'Try it'}
        </Button>
      </div>
      <div className="line">
        <Check checked={!!endpoint} onChange={(checked) => setEndpoint(checked ? {} : undefined)}>
          Ask another model than the run’s, at {String(address)}
        </Check>
        <a className="link last" href={paths.replay(run.id, episode.id, { step: String(step) })}>
          Replay this step
        </a>
      </div>
      {endpoint && (
        <EndpointForm
          value={endpoint}
          onChange={(changes) => setEndpoint({ ...endpoint, ...changes })}
        />
      )}
      <Problem error={error} />
      <div className="charts two">
        <div className="card">{stored && <CallCard call={stored} title="Old" />}</div>
        <div className="card">
          {tried ? (
            <CallCard call={tried} title="New">
              {variables?.prompt !== prompt && <span className="badge warning">edited since</span>}
            </CallCard>
          ) : (
            <p className="blank">
              Edit the prompt and try it. The probe gets just what it got at this step.
            </p>
          )}
        </div>
      </div>
      {stored?.reply && tried?.reply && (
        <section className="card" aria-label="What changed">
          <h2>What changed in the reply</h2>
          {stored.reply === tried.reply ? (
            <p className="muted">Nothing.</p>
          ) : (
            <WordDiff before={stored.reply} after={tried.reply} />
          )}
        </section>
      )}
    </section>
  );
}
