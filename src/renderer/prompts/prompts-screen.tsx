import { useQuery } from '@tanstack/react-query';
import { Play, Plus, RotateCcw } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { PROBE_NAMES, type ProbeName } from '../../agents/probe-names';
import { DEFAULT_AGENT, designOf } from '../../agents/registry';
import { parseTemplate, templateFaults } from '../../agents/template';
import type { RunSettings } from '../../records/settings/schema';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { openLaunch } from '../launch/open-launch';
import { usePathParams, useQueryParams } from '../navigation/hash-router';
import type { Params } from '../navigation/href';
import { go, setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { RunSelect } from '../shared/run-select';
import { Button } from '../ui/buttons';
import { Empty, Pending, Problem } from '../ui/notices';
import { save } from '../ui/save';
import { Segmented } from '../ui/segmented';
import { useStoredText } from '../ui/use-preference';
import { PromptTest } from './prompt-test';
import { RunOnTasks } from './run-on-tasks';
import './prompts.css';

interface EditorProps {
  readonly probe: ProbeName;
  readonly text: string;
  readonly onChange: (text: string) => void;
}

function Editor({ probe, text, onChange }: EditorProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  function insert(name: string): void {
    if (!area.current) return;
    area.current.setRangeText(
      `{{${name}}}`,
      area.current.selectionStart,
      area.current.selectionEnd,
      'end',
    );
    area.current.focus();
    onChange(area.current.value);
  }
  return (
    <>
      <textarea
        ref={area}
        className="editor"
        aria-label="Prompt"
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
      <div className="variables">
        {Object.entries(variablesOf(probe)).map(([name, meaning]) => (
          <button
            key={name}
            type="button"
            className={`badge ${text.includes(`{{${name}}}`) ? 'live' : 'neutral'}`}
            title={`${meaning}. Choose it to insert it.`}
            onClick={() => insert(name)}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  );
}

interface Props {
  readonly runs: readonly RunView[];
  readonly run: RunView;
  readonly episodeId: string | undefined;
  readonly params: Params;
}

function PromptWorkspace({
  runs,
  run,
  request,
  episodeId,
  params,
}: Props & { readonly request: RunSettings }): ReactNode {
  const probes = PROBE_NAMES.filter((name) => request[`${name}Prompt`]);
  const probe = probes.find((name) => name === params.probe) ?? 'memory';
  // Edits are stored, so that leaving the screen or closing the window loses none.
  const drafts = {
    perception: useStoredText(`prompt ${run.id} perception`),
    memory: useStoredText(`prompt ${run.id} memory`),
    planning: useStoredText(`prompt ${run.id} planning`),
  };
  const textOf = (name: ProbeName): string => drafts[name][0] ?? request[`${name}Prompt`] ?? '';
  const isEdited = (name: ProbeName): boolean => textOf(name) !== request[`${name}Prompt`];
  const [text, setText] = [textOf(probe), drafts[probe][1]];
  const faults = templateFaults(parseTemplate(text), probe, Object.keys(variablesOf(probe)));
  const edited = {
    ...request,
    ...Object.fromEntries(probes.map((name) => [`${name}Prompt`, textOf(name)])),
  };

  return (
    <div className="prompt-workspace">
      <section className="prompt-editor" aria-label="Editor">
        <div className="line">
          <h1>Prompts</h1>
          <RunSelect label="Run" runs={runs} value={run} onChange={(id) => go(paths.prompts(id))} />
          <Segmented
            label="Probe"
            options={probes.map((name) => [
              name,
              <span key={name} className="probe">
                {name}
                {isEdited(name) && ' •'}
              </span>,
            ])}
            value={probe}
            onChange={(name) => setParams({ probe: name })}
          />
        </div>
        <Editor probe={probe} text={text} onChange={setText} />
        <Problem error={faults.join('\n')} />
        <div className="line">
          <small className="muted grow">--- ends the system’s part.</small>
          <Button Icon={RotateCcw} disabled={!isEdited(probe)} onClick={() => setText(null)}>
            Revert
          </Button>
          <Button onClick={() => save(probe, 'txt', new Blob([text]))}>Save as file</Button>
          <RunOnTasks run={run} request={edited}>
            {(open) => (
              <Button Icon={Play} disabled={faults.length > 0} onClick={open}>
                Run on tasks…
              </Button>
            )}
          </RunOnTasks>
        </div>
      </section>
      <PromptTest
        key={run.id}
        run={run}
        episodeId={episodeId}
        params={params}
        probe={probe}
        prompt={faults.length > 0 ? null : text}
      />
    </div>
  );
}

export function PromptsScreen({ runs, run: asked }: Pick<Props, 'runs' | 'run'>): ReactNode {
  const { run: named, episode } = usePathParams();
  const params = useQueryParams();
  const models = runs.filter(({ agent }) => agent === 'llm');
  const run = models.includes(asked) ? asked : models[0];
  // The link names the run on screen, so that a reload shows the same run's edits.
  const redirect = run && run.id !== named ? paths.prompts(run.id, undefined, params) : undefined;
  useEffect(() => {
    if (redirect) go(redirect, { replace: true });
  }, [redirect]);
  const { data: request, error } = useQuery(
    queries.runs.request.queryOptions({ input: { run: run?.id ?? '' }, enabled: !!run }),
  );
  if (!run) {
    return (
      <Empty
        title="No model has played yet"
        action={
          <Button Icon={Plus} onClick={() => openLaunch()}>
            Run a model
          </Button>
        }
      >
        Here you edit a run’s prompts, try them on one of its stored steps, and run them on a set of
        tasks.
      </Empty>
    );
  }
  return request ? (
    <PromptWorkspace
      runs={models}
      run={run}
      request={request}
      episodeId={episode}
      params={params}
    />
  ) : (
    <Pending error={error}>Loading the prompts…</Pending>
  );
}

function variablesOf(role: string): Readonly<Record<string, string>> {
  return designOf({ agent: DEFAULT_AGENT }).roles?.[role]?.variables ?? {};
}
