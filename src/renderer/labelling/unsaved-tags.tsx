import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../base/format';
import { useModes } from '../shared/use-modes';
import { Button } from '../ui/buttons';
import { placeOf, tagKey } from './tag-change';
import { useTagSaving } from './use-tag-saving';
import './labelling.css';

/** Stays over every screen while a tag or a note is not saved. */
export function UnsavedTags(): ReactNode {
  const { pending, failed, save, drop } = useTagSaving();
  const { nameOf } = useModes();
  if (failed.length === 0) return null;
  return (
    <div className="problem unsaved-tags" role="alert">
      <CircleAlert />
      <div className="grow">
        <strong>Not saved: {plural(failed.length, 'change')} to tags.</strong>{' '}
        {[...new Set(failed.map(({ reason }) => reason))].join(' ')}
        <ul>
          {failed.map((change) => {
            const { tag, isRemoval, task, href } = change;
            return (
              <li key={tagKey(tag)} className="line">
                <a className="link" href={href}>
                  {task}
                </a>
                {/* A blind tag is its author's secret, and someone else may be at the screen. */}
                <span className="clipped">
                  {isRemoval && 'Removing '}
                  {tag.kind === 'blind'
                    ? `a blind tag by ${tag.author}`
                    : `${nameOf(tag.mode)} ${placeOf(tag)}${tag.note ? `: ${tag.note}` : ''}`}
                </span>
                <button type="button" className="link" onClick={() => drop(change)}>
                  Discard
                </button>
              </li>
            );
          })}
        </ul>
      </div>
      <Button look="small" disabled={pending.length > 0} onClick={() => failed.forEach(save)}>
        Save again
      </Button>
    </div>
  );
}
