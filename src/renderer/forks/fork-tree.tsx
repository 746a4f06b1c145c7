import { Columns2, Gamepad2, RotateCw, Square, Trash2 } from 'lucide-react';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { isScored } from '../../analysis/outcome';
import type { Relative } from '../../service/forks/views';
import { api } from '../api/client';
import { withParams } from '../navigation/href';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { isByHand } from '../shared/design-facts';
import { OutcomeIcon } from '../shared/marks';
import { useDesign } from '../shared/use-designs';
import { IconButton } from '../ui/buttons';
import { ConfirmDialog } from '../ui/form/confirm-dialog';
import { toastError } from '../ui/toast';
import './forks.css';

function ForkActions({
  relative,
  onRemove,
}: {
  readonly relative: Relative;
  readonly onRemove: () => void;
}): ReactNode {
  const { id, run, parent, fork, forkStep, outcome, agent } = relative;
  const design = useDesign(agent);
  if (!fork || !parent) return null;
  const isOwnRun = !fork.arm && !fork.aid;
  const isWaiting = isOwnRun && !isScored(outcome) && outcome !== 'running';
  return (
    <>
      {isOwnRun && outcome === 'running' && (
        <IconButton
          Icon={Square}
          label="Stop this fork"
          onClick={() => void api.runs.cancel({ run }).catch(toastError)}
        />
      )}
      {isWaiting && isByHand(design) && (
        <IconButton Icon={Gamepad2} label="Play on" onClick={() => go(paths.play(fork.home, id))} />
      )}
      {isWaiting && !isByHand(design) && (
        <IconButton
          Icon={RotateCw}
          label="Resume this fork"
          onClick={() => void api.runs.resume({ run }).catch(toastError)}
        />
      )}
      {!fork.aid && (
        <IconButton
          Icon={Columns2}
          label="Beside its parent"
          onClick={() => go(paths.pair(parent, id, forkStep))}
        />
      )}
      {isOwnRun && <IconButton Icon={Trash2} label="Remove this fork" onClick={onRemove} />}
    </>
  );
}

interface Props {
  readonly family: readonly Relative[];
  readonly shown: string | undefined;
  readonly hrefOf: (episode: string) => string;
}

export function ForkTree({ family, shown, hrefOf }: Props): ReactNode {
  const [toRemove, setToRemove] = useState<Relative>();
  if (family.length < 2) return null;
  return (
    <nav className="fork-tree" aria-label="Forks">
      <h2>Forks</h2>
      <ul>
        {family.map((relative) => {
          const { id, depth, fork, forkStep, outcome } = relative;
          const title = fork ? `From step ${forkStep ?? 1}: ${fork.title}` : 'The original';
          return (
            <li
              key={id}
              className="list-item"
              aria-current={id === shown}
              style={{ '--depth': depth } as CSSProperties}
            >
              <a
                className="line grow"
                href={fork ? withParams(hrefOf(id), { step: forkStep?.toString() }) : hrefOf(id)}
                title={title}
              >
                <OutcomeIcon outcome={outcome} />
                {fork && <span className="number muted unbroken">from {forkStep}</span>}
                <span className="clipped">{fork?.title ?? title}</span>
              </a>
              {id === shown && (
                <ForkActions relative={relative} onRemove={() => setToRemove(relative)} />
              )}
            </li>
          );
        })}
      </ul>
      {toRemove && (
        <ConfirmDialog
          title="Remove this fork?"
          description="Its own steps, its tags and the forks that were made from it are deleted for good."
          action="Remove fork"
          onClose={() => setToRemove(undefined)}
          onConfirm={() => {
            go(hrefOf(toRemove.parent ?? ''), { replace: true });
            return api.forks.remove({ episode: toRemove.id });
          }}
        />
      )}
    </nav>
  );
}
