import { useState, type MouseEvent, type ReactNode } from 'react';
import type { VerdictRequest } from '../../service/tasks/requests';
import type { QueueEntry } from '../../service/tasks/views';
import { api } from '../api/client';
import { AuthorButton } from '../labelling/author-name';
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

/** A version that has been judged opens as its last verdict left it. A check that was not judged is not ticked. */
function valuesOf({ verdicts, version }: QueueEntry): Values {
  const last = verdicts.findLast((verdict) => verdict.version === version);
  return {
    executable: !last || !!last.executable,
    clear: !last || !!last.clear,
    reachable: !last || !!last.reachable,
    decision: 'accept',
    note: '',
  };
}

interface Props {
  readonly entry: QueueEntry;
  readonly onJudged: () => void;
}

export function VerdictForm({ entry, onJudged }: Props): ReactNode {
  const { task, version, verdicts } = entry;
  const { author } = useAuthor();
  const [isRevising, setRevising] = useState(false);
  const judge = ({ note, ...verdict }: Values, revision?: unknown): Promise<unknown> =>
    api.queue.judge({
      ...verdict,
      task: task.id,
      version,
      author,
      note: note || undefined,
      revision,
    });
  const form = useRequestForm({
    defaultValues: valuesOf(entry),
    send: (values) => judge(values),
    onSuccess: onJudged,
  });
  function decide(decision: Values['decision'], { detail: clicks }: MouseEvent): void {
    // The last task stays on screen, where the second click of a double click would judge it again.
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
      <div className="line">
        <input
          className="grow"
          aria-label="Note"
          placeholder="A note on your verdict"
          autoComplete="off"
          {...form.register('note')}
        />
        <AuthorButton />
      </div>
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
