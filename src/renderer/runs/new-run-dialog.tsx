import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type InputHTMLAttributes, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { AGENT_DESCRIPTIONS, AGENT_NAMES } from '../../agents/names';
import { plural } from '../../analysis/format';
import { issuesOf } from '../../service/issues';
import type { RunView } from '../../service/views';
import { TIERS } from '../../sim/task/tiers';
import { queries } from '../api/client';
import { Modal } from '../parts/modal';
import { Problem } from '../parts/notices';
import { Segmented } from '../parts/segmented';
import { paths } from '../paths';
import { firstDraft, requestOf, suggestedName, type Draft } from './draft';

interface Props {
  readonly runs: readonly RunView[];
  readonly onClose: () => void;
}

export function NewRunDialog({ runs, onClose }: Props): ReactNode {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useState(() => firstDraft(runs));
  const request = requestOf(draft, runs);
  const start = useMutation(queries.runs.start.mutationOptions());
  const count = useQuery(
    queries.tasks.count.queryOptions({
      input: { tasks: request.tasks },
      placeholderData: keepPreviousData,
      gcTime: 0,
    }),
  );
  const issues = issuesOf(start.error);

  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, ...changes });
    if (start.isError) start.reset();
  }

  function field(
    key: keyof Draft,
    label: string,
    input: InputHTMLAttributes<HTMLInputElement>,
    hint?: string,
  ): ReactNode {
    const issue = issues.find((each) => each.field === key)?.message;
    return (
      <div className="field">
        <label htmlFor={key}>{label}</label>
        <input
          id={key}
          value={draft[key]}
          aria-invalid={!!issue}
          onChange={({ target }) => change({ [key]: target.value })}
          {...input}
        />
        {(issue ?? hint) && <small role={issue ? 'alert' : undefined}>{issue ?? hint}</small>}
      </div>
    );
  }

  function submit(): void {
    start.mutate(request, {
      onSuccess(run) {
        navigate(paths.run(run.id));
        onClose();
      },
    });
  }

  const counted =
    count.data === undefined || count.isError ? '' : `${plural(count.data, 'task')}. `;
  return (
    <Modal
      title="New run"
      description="One agent plays each task once, and every step is logged."
      onClose={onClose}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <div className="field">
          <span>Agent</span>
          <Segmented
            label="Agent"
            options={AGENT_NAMES.map((name) => [name, name] as const)}
            value={draft.agent}
            onChange={(agent) => change({ agent })}
          />
          <small>{AGENT_DESCRIPTIONS[draft.agent]}</small>
        </div>
        {draft.agent === 'llm' && (
          <>
            <div className="fields">
              {field('baseUrl', 'Endpoint', { placeholder: 'http://127.0.0.1:8080/v1' })}
              {field('model', 'Model', { placeholder: 'Its name at the endpoint' })}
            </div>
            {field(
              'apiKeyEnv',
              'Key variable',
              { placeholder: 'None, for a local server' },
              'The name of an environment variable that holds the key. The key is never stored.',
            )}
          </>
        )}
        {field(
          'tasks',
          'Tasks',
          { list: 'selections' },
          `${counted}Give all, ablation, dev, test, a tier, ids or globs (B-1-*,R-5-04), or a task file's path.`,
        )}
        <datalist id="selections">
          {['all', 'ablation', 'dev', 'test', ...TIERS].map((selection) => (
            <option key={selection} value={selection} />
          ))}
        </datalist>
        <div className="fields wide-first">
          {field('name', 'Name', { placeholder: suggestedName(draft, runs), autoFocus: true })}
          {field('seed', 'Seed', { type: 'number' })}
          {field('concurrency', 'Episodes at once', { type: 'number', min: 1 })}
        </div>
        {!issues.some((issue) => issue.field) && <Problem error={start.error} />}
        <footer>
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="button primary" disabled={start.isPending}>
            {start.isPending ? 'Proving tasks…' : 'Start run'}
          </button>
        </footer>
      </form>
    </Modal>
  );
}
