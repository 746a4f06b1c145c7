import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { VerdictRequest } from '../../service/tasks/requests';
import type { QueueEntry } from '../../service/tasks/views';
import { api } from '../api/client';
import { useAuthor } from '../shared/use-author';
import { Button } from '../ui/buttons';
import { Check } from '../ui/check';
import { FormModal } from '../ui/controlled-fields';
import { Field } from '../ui/field';
import { Problem } from '../ui/notices';

/** The three checks of the paper's Appendix B. */
const CHECKS = [
  ['executable', 'Executable', 'The plan really does what the wording asks.'],
  ['clear', 'Clear', 'The wording asks for what the goal checks, and for nothing else.'],
  ['reachable', 'Reachable', 'Every object that it needs can be found and reached.'],
] as const;

export function VerdictForm({
  entry: { task, verdicts },
  onJudged,
}: {
  readonly entry: QueueEntry;
  readonly onJudged: () => void;
}): ReactNode {
  const { author } = useAuthor();
  const [checks, setChecks] = useState({ executable: true, clear: true, reachable: true });
  const [note, setNote] = useState('');
  const [revision, setRevision] = useState<string | null>(null);
  // The plan and the cross-room flag are derived again from the revised task.
  const { requiredActions: _, crossRoom: __, verification: ___, ...own } = task;
  const original = JSON.stringify(own, null, 2);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (decision: VerdictRequest['decision']) =>
      api.queue.judge({
        task: task.id,
        decision,
        ...checks,
        author,
        note: note || undefined,
        revision: revision && revision !== original ? (JSON.parse(revision) as unknown) : undefined,
      }),
  });
  const last = verdicts.at(-1);

  return (
    <section className="list-footer verdict-form" aria-label="Verdict">
      {last && (
        <small className="muted">
          Version {last.version}: {last.decision}, by {last.author}
          {last.note && `. ${last.note}`}
        </small>
      )}
      <div className="line">
        {CHECKS.map(([key, title, meaning]) => (
          <Check
            key={key}
            title={meaning}
            checked={checks[key]}
            onChange={(checked) => setChecks({ ...checks, [key]: checked })}
          >
            {title}
          </Check>
        ))}
      </div>
      <input
        aria-label="Note"
        placeholder="A note on your verdict"
        value={note}
        onChange={({ target }) => setNote(target.value)}
      />
      {revision === null && <Problem error={error} />}
      <div className="fields three tight">
        <Button
          look="primary"
          disabled={isPending || Object.values(checks).includes(false)}
          onClick={() => mutate('accept', { onSuccess: onJudged })}
        >
          Accept
        </Button>
        <Button onClick={() => setRevision(original)}>Revise…</Button>
        <Button disabled={isPending} onClick={() => mutate('discard', { onSuccess: onJudged })}>
          Discard
        </Button>
      </div>
      {revision !== null && (
        <FormModal
          title={`Revise ${task.id}`}
          description="A changed task is proved again, and waits for a new verdict. An unchanged one is marked for revision."
          look="wide"
          action="Save"
          isPending={isPending}
          error={error}
          onClose={() => setRevision(null)}
          onSubmit={() => mutate('revise', { onSuccess: () => setRevision(null) })}
        >
          <Field label="Task">
            {(id) => (
              <textarea
                id={id}
                className="code"
                rows={18}
                value={revision}
                onChange={({ target }) => setRevision(target.value)}
              />
            )}
          </Field>
        </FormModal>
      )}
    </section>
  );
}
