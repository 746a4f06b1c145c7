import { useQuery } from '@tanstack/react-query';
import { Play, RotateCcw, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { roleSetting } from '../../records/settings/role-setting';
import type { DesignOutline } from '../../service/designs/views';
import type { RunView } from '../../service/runs/views';
import { queries } from '../api/client';
import { PromptVersions } from '../launch/prompt-versions';
import { useQueryParams } from '../navigation/hash-router';
import { go, setParams } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { RunSelect } from '../shared/run-select';
import { TrustNotice } from '../transfer/trust-notice';
import { Button } from '../ui/buttons';
import { Problem } from '../ui/notices';
import { save } from '../ui/save';
import { Segmented } from '../ui/segmented';
import { PromptEditor } from './prompt-editor';
import { PromptTest } from './prompt-test';
import { RunOnTasks } from './run-on-tasks';
import { usePromptDrafts } from './use-prompt-drafts';
import './prompts.css';

interface Props {
  readonly runs: readonly RunView[];
  readonly run: RunView;
  readonly design: DesignOutline;
  /** The run's own, by role. */
  readonly prompts: Readonly<Record<string, string>>;
}

export function PromptWorkspace({ runs, run, design, prompts }: Props): ReactNode {
  const params = useQueryParams();
  const [isChoosingTasks, setChoosingTasks] = useState(false);
  const drafts = usePromptDrafts(run.id, design, prompts);
  // An imported run's settings name addresses and code, so they are used only once it is trusted.
  const isTrusted = run.untrusted.length === 0;
  const { data: settings, error } = useQuery(
    queries.runs.request.queryOptions({
      input: { run: run.id },
      enabled: isTrusted,
    }),
  );
  const draft = drafts.find(({ role }) => role.name === params.probe) ?? drafts[0];
  if (!draft) return null;
  const { role, text, isEdited, faults, setText, replace, setAside } = draft;
  const edited = drafts.map((each) => [roleSetting(each.role.name, 'prompt'), each.text] as const);
  return (
    <div className="prompt-workspace">
      <section className="prompt-editor" aria-label="Editor">
        <div className="line">
          <h1>Prompts</h1>
          <RunSelect label="Run" runs={runs} value={run} onChange={(id) => go(paths.prompts(id))} />
          {drafts.length > 1 ? (
            <Segmented
              label="Role"
              options={drafts.map((each) => [
                each.role.name,
                <span key={each.role.name} className="probe">
                  {each.role.name}
                  {each.isEdited && ' •'}
                </span>,
              ])}
              value={role.name}
              onChange={(name) => setParams({ probe: name })}
            />
          ) : (
            <span className="badge neutral">{design.name}</span>
          )}
        </div>
        {isTrusted ? <Problem error={error} /> : <TrustNotice run={run} />}
        <small className="muted">
          {design.isConversation
            ? 'What stands above the line of --- opens the conversation. What stands below it is each step’s observation.'
            : 'A line of --- ends the system’s part.'}
        </small>
        <PromptEditor role={role} text={text} onChange={setText} />
        <Problem error={faults.join('\n')} />
        <PromptVersions role={role} text={text} onLoad={replace} />
        <div className="line">
          <Button Icon={RotateCcw} disabled={!isEdited} onClick={() => replace(null)}>
            Revert
          </Button>
          {setAside !== null && (
            <Button
              Icon={Undo2}
              title="Bring back the text that Revert or Load replaced"
              onClick={() => replace(setAside)}
            >
              Restore my edit
            </Button>
          )}
          <span className="grow" />
          <Button onClick={() => save(role.name, 'txt', new Blob([text]))}>Save as file</Button>
          <Button
            Icon={Play}
            disabled={!settings || drafts.some((each) => each.faults.length > 0)}
            onClick={() => setChoosingTasks(true)}
          >
            Run on tasks…
          </Button>
        </div>
      </section>
      <PromptTest run={run} settings={settings} draft={draft} />
      {isChoosingTasks && settings && (
        <RunOnTasks
          run={run}
          settings={{ ...settings, ...Object.fromEntries(edited) }}
          onClose={() => setChoosingTasks(false)}
        />
      )}
    </div>
  );
}
