import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ReviewView } from '../../service/labelling/views';
import { queries } from '../api/client';
import { paths } from '../navigation/paths';
import { EpisodeBrowser } from '../replay/episode-browser';
import { useLinkedEpisode } from '../replay/use-linked-episode';
import { useAuthor } from '../shared/use-author';
import { Empty, Pending } from '../ui/notices';

interface Props {
  readonly review: ReviewView;
}

const BACK = (
  <a className="button" href={paths.review()}>
    Back to the samples
  </a>
);

export function BlindQueue({ review: { id, name } }: Props): ReactNode {
  const { author } = useAuthor();
  const { data: episodes, error } = useQuery(
    queries.reviews.queue.queryOptions({ input: { review: id, author } }),
  );
  const linked = useLinkedEpisode(episodes, false);
  return (
    <EpisodeBrowser
      key={`${id} ${author}`}
      episodes={episodes ?? []}
      linked={linked}
      hrefOf={(episode) => paths.review(id, 'blind', episode)}
      isQueue
      scope={{ kind: 'blind', review: id }}
      controls={
        <>
          <h2 className="clipped">{name}</h2>
          <p className="muted">
            Blind, as <strong>{author}</strong>. The model’s name and all other tags are hidden.
          </p>
        </>
      }
      footer={BACK}
      whenEmpty={
        episodes ? (
          <Empty title="The sample is empty">Its runs have been removed.</Empty>
        ) : (
          <Pending error={error}>Loading the sample…</Pending>
        )
      }
    />
  );
}

export function SettleQueue({ review: { id, name, disagreements } }: Props): ReactNode {
  const linked = useLinkedEpisode(disagreements, false);
  return (
    <EpisodeBrowser
      key={id}
      episodes={disagreements}
      linked={linked}
      hrefOf={(episode) => paths.review(id, 'settle', episode)}
      isQueue
      scope={{ kind: 'settled', review: id }}
      controls={
        <>
          <h2 className="clipped">{name}</h2>
          <p className="muted">
            Charts count the answer of whoever settled it last. Kappa stays with the blind tags.
          </p>
        </>
      }
      footer={BACK}
      whenEmpty={<Empty title="Nothing to settle">The revealed tags all agree.</Empty>}
    />
  );
}
