import { useState, type MouseEvent, type ReactNode } from 'react';
import type { VerdictRequest } from '../../service/tasks/requests';
import type { QueueEntry } from '../../service/tasks/views';
import { api } from '../api/client';
import { useAuthor } from '../shared/use-author';
import { Button } from '../ui/buttons';
import { CheckField } from '../ui/form/fields';
import { useRequestForm } from '../ui/form/use-request-form';
import { Problem } from '../ui/notices';
import { ReviseDialog } from './revise-dialog';

/** The three checks of the paper's Appendix B. */
const CHECKS = [
  ['executable', 'Executable', 'The plan really does what the wording asks.'],
  ['clear', 'Clear', 'The wording asks for what the goal checks, and for nothing else.'],
  ['reachable', 'Reachable', 'Every object that it needs can be found and reached.'],
] as const;

type Values = Record<(typeof CHECKS)[number][0], boolean> &
  Pick<VerdictRequest, 'decision'> & { note: string };

const BLANK: Values = {
  executable: true,
  clear: true,
  reachable: true,
  decision: 'accept',
  note: '',
};

interface Props {
  readonly entry: QueueEntry;
  readonly onJudged: () => void;
}

export function VerdictForm({ entry: { task, verdicts }, onJudged }: Props): ReactNode {
  const { author } = useAuthor();
  const [isRevising, setRevising] = useState(false);
  const judge = ({ note, ...verdict }: Values, revision?: unknown): Promise<unknown> =>
    api.queue.judge({ ...verdict, task: task.id, author, note: note || undefined, revision });
  const form = useRequestForm({
    defaultValues: BLANK,
    send: (values) => judge(values),
    onSuccess: onJudged,
  });
  function decide(decision: Values['decision'], { detail: clicks }: MouseEvent): void {
    // The second click of a double click may land on the next task's form.
    if (clicks > 1) return;
    form.setValue('decision', decision);
    form.submit();
  }
  const hasFailedCheck = CHECKS.some(([name]) => !form.watch(name));
  const last = verdicts.at(-1);

  // Not a `<form>`, in which Enter in the note would give a verdict.
  return (
    <section id={form.id} className="list-footer verdict-form" aria-label="Verdict">
      {last && (
        <small className="muted">
          Version {last.version}: {last.decision}, by {last.author}
          {last.note && `. ${last.note}`}
        </small>
      )}
      <div className="line">
        {CHECKS.map(([name, title, meaning]) => (
          <CheckField key={name} control={form.control} name={name} title={meaning}>
            {title}
          </CheckField>
        ))}
      </div>
      <input
        aria-label="Note"
        placeholder="A note on your verdict"
        autoComplete="off"
        {...form.register('note')}
      />
      <Problem error={form.problem} />
      <div className="fields three tight">
        <Button
          look="primary"
          disabled={form.isPending || hasFailedCheck}
          onClick={(event) => decide('accept', event)}
        >
          Accept
        </Button>
        <Button onClick={() => setRevising(true)}>Revise…</Button>
        <Button disabled={form.isPending} onClick={(event) => decide('discard', event)}>
          Discard
        </Button>
      </div>
      {isRevising && (
        <ReviseDialog
          task={task}
          onSave={(revision) => judge({ ...form.getValues(), decision: 'revise' }, revision)}
          onClose={() => setRevising(false)}
        />
      )}
    </section>
  );
}
