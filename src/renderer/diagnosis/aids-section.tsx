import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { aidName } from '../../analysis/aids/words';
import type { Replay } from '../../service/episodes/views';
import { queries } from '../api/client';
import { paths } from '../navigation/paths';

/** This failure's aided reruns, each a link to its replay. */
export function AidsSection({ replay }: { readonly replay: Replay }): ReactNode {
  const { data } = useQuery(queries.aids.report.queryOptions({ input: { run: replay.run } }));
  const reruns = data?.episodes.filter(({ failure }) => failure === replay.id) ?? [];
  return (
    reruns.length > 0 && (
      <section aria-label="Aided reruns">
        <h3>Aided reruns</h3>
        <ul className="remarks">
          {reruns.map(({ aid, draw, episodes, rescued }) => (
            <li key={`${aid} ${draw}`}>
              {aidName(aid)}
              {draw > 1 && `, rerun ${draw}`}:{' '}
              <span className={rescued ? 'toned good' : 'muted'}>
                {rescued === null ? 'not scored yet' : rescued ? 'rescued' : 'failed'}
              </span>{' '}
              {episodes.map((episode, place) => (
                <a key={episode} className="step-link" href={paths.replay(replay.run, episode)}>
                  {episodes.length > 1 ? `Part ${place + 1}` : 'Replay'}
                </a>
              ))}
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
