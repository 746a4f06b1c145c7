/** What a rescored run says of itself, wherever it is reported. */
import { isFailure, type Outcome } from '../../../analysis/outcome';
import { formatNumber, plural } from '../../../base/format';
import { UNSCORED, type Unscored } from './judge';

export interface Rejudged {
  readonly task: string;
  readonly isChanged: boolean;
  readonly was: Outcome;
  readonly outcome: Outcome;
  readonly unscored: Unscored | null;
}

const MOST_NAMED = 8;

function named(episodes: readonly { readonly task: string }[]): string {
  const ids = [...new Set(episodes.map(({ task }) => task))];
  const more = ids.length - MOST_NAMED;
  return `${ids.slice(0, MOST_NAMED).join(', ')}${more > 0 ? ` and ${formatNumber(more)} more` : ''}`;
}

const OPENING = 'These are the stored actions of';

/** A run that is rescored a second time has a summary that no longer holds. */
export function isSummary(notice: string): boolean {
  return notice.startsWith(OPENING);
}

/** One notice, since a run's notices keep no order. */
export function summaryOf(
  source: string,
  episodes: readonly Rejudged[],
  leftOut: readonly { readonly task: string }[],
): string {
  const changed = new Set(episodes.filter(({ isChanged }) => isChanged).map(({ task }) => task));
  const gained = episodes.filter(({ was, outcome }) => was !== 'success' && outcome === 'success');
  const lost = episodes.filter(({ was, outcome }) => was === 'success' && isFailure(outcome));
  const headline = [
    `${OPENING} "${source}", judged anew: no agent played, and nothing was spent.`,
    changed.size === 0 ? 'No task has changed.' : `${plural(changed.size, 'task')} changed.`,
    gained.length > 0 && `Now solved: ${named(gained)}.`,
    lost.length > 0 && `Now failed: ${named(lost)}.`,
  ];
  return [
    headline.filter(Boolean).join(' '),
    ...[...Map.groupBy(episodes, ({ unscored }) => unscored)].flatMap(([why, some]) =>
      why
        ? `No score for ${plural(some.length, 'episode')} (${named(some)}): ${UNSCORED[why]}.`
        : [],
    ),
    ...(leftOut.length > 0
      ? [
          `It leaves out ${plural(leftOut.length, 'episode')} of "${source}" whose task is not in the selection (${named(leftOut)}).`,
        ]
      : []),
  ].join(' ');
}
