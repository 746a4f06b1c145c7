import { diffWords } from 'diff';
import { useMemo, type ReactNode } from 'react';
import type { Query } from '../../base/text-search';
import { Highlighted } from '../ui/highlighted';

/** Beyond this many edits the text was rewritten, and marking each word would only hide it. */
const MAX_EDITS = 60;

interface Props {
  readonly before: string | null | undefined;
  readonly after: string;
  /** Terms to mark as well. */
  readonly query?: Query;
}

export function WordDiff({ before, after, query = [] }: Props): ReactNode {
  const parts = useMemo(
    () => (before ? diffWords(before, after, { maxEditLength: MAX_EDITS }) : undefined),
    [before, after],
  );
  return (
    <span className="summary">
      {before && !parts && <span className="badge neutral">rewritten</span>}
      {(parts ?? [{ value: after, added: false, removed: false }]).map(
        ({ value, added, removed }, index) => {
          const Tag = added ? 'ins' : removed ? 'del' : 'span';
          return (
            <Tag key={index}>
              <Highlighted text={value} query={query} />
            </Tag>
          );
        },
      )}
    </span>
  );
}
