import { useMutation, useQuery } from '@tanstack/react-query';
import { Eye, EyeOff, Scale, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Agreement } from '../../analysis/agreement';
import { formatNumber, plural } from '../../base/format';
import { isSamePerson } from '../../base/people';
import type { ReviewView } from '../../service/labelling/views';
import { api, queries } from '../api/client';
import { AuthorInput } from '../labelling/author-name';
import { go } from '../navigation/navigate';
import { paths } from '../navigation/paths';
import { useAuthor } from '../shared/use-author';
import { useModes } from '../shared/use-modes';
import { Button, IconButton } from '../ui/buttons';
import { Dot } from '../ui/dot';
import { ConfirmDialog } from '../ui/form/confirm-dialog';
import { Problem } from '../ui/notices';

function Kappas({
  agreement: {
    raters: [first, second],
    episodes,
    alike,
    modes: used,
  },
}: {
  readonly agreement: Agreement;
}): ReactNode {
  const { modes, colourOf } = useModes();
  return (
    <table className="figures">
      <caption>
        {first} and {second} gave just the same modes to {formatNumber(alike)} of{' '}
        {plural(episodes, 'episode')}.
      </caption>
      <thead>
        <tr>
          <th>Mode</th>
          {['Both', `Only ${first}`, `Only ${second}`, 'Cohen’s kappa'].map((title) => (
            <th key={title} className="number">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {modes.map(({ id, name }) => {
          const row = used.find(({ mode }) => mode === id);
          return (
            row && (
              <tr key={id} className="ruled">
                <th scope="row">
                  <Dot colour={colourOf(id)} /> {name}
                </th>
                {[row.both, row.onlyFirst, row.onlySecond].map((count, index) => (
                  <td key={index} className="number">
                    {count}
                  </td>
                ))}
                <td
                  className="number"
                  title={
                    row.kappa === null
                      ? 'Undefined: both gave this mode to every episode.'
                      : undefined
                  }
                >
                  <strong>{formatNumber(row.kappa, 2)}</strong>
                </td>
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

/** It is asked for by a click, since the next person at the screen must not see it before they tag. */
function OwnComparison({
  review,
  author,
}: {
  readonly review: ReviewView;
  readonly author: string;
}): ReactNode {
  const [isShown, setShown] = useState(false);
  const { data, error } = useQuery(
    queries.reviews.list.queryOptions({ input: { author }, enabled: isShown, gcTime: 0 }),
  );
  const own = data
    ?.find(({ id }) => id === review.id)
    ?.withSuggestions.find(({ raters }) => isSamePerson(raters[0], author));
  return (
    <>
      <div className="line">
        <button
          type="button"
          className="link"
          aria-expanded={isShown}
          onClick={() => setShown(!isShown)}
        >
          {isShown ? 'Hide' : 'Show'} how {author} agrees with the suggestions
        </button>
        {!isShown && <small className="muted">Not for anyone who has yet to tag.</small>}
      </div>
      {isShown && own && <Kappas agreement={own} />}
      <Problem error={error} />
    </>
  );
}

export function SampleCard({ review }: { readonly review: ReviewView }): ReactNode {
  const { id, name, size, seed, authors, toReveal, agreements, disagreements } = review;
  const { author } = useAuthor();
  const [isRemoving, setRemoving] = useState(false);
  const reveal = useMutation(queries.reviews.reveal.mutationOptions());
  const hasFinished = authors.some(
    (each) => isSamePerson(each.author, author) && each.done === size,
  );
  const open = disagreements.filter(
    ({ labels }) => !labels.some(({ kind }) => kind === 'settled'),
  ).length;
  return (
    <section className="card" aria-label={name}>
      <form
        className="line"
        onSubmit={(event) => {
          event.preventDefault();
          go(paths.review(id, 'blind'));
        }}
      >
        <h2 className="grow clipped">
          {name}{' '}
          <small>
            {plural(size, 'failure')}, seed {seed}
          </small>
        </h2>
        <AuthorInput className="author" aria-label="Your name" title="Your name" />
        <Button Icon={EyeOff} type="submit" look="primary">
          Tag blind
        </Button>
        <IconButton Icon={Trash2} label={`Remove ${name}`} onClick={() => setRemoving(true)} />
      </form>
      <p className="muted">
        {authors
          .map((each) => `${each.author} has tagged ${each.done} of ${size} blind.`)
          .join(' ')}{' '}
        {authors.length < 2 && 'Two people must tag it, each under their own name.'}
      </p>
      {[...agreements, ...review.withSuggestions].map((agreement, index) => (
        <Kappas key={index} agreement={agreement} />
      ))}
      {hasFinished && review.revealed < size && (
        <OwnComparison key={author} review={review} author={author} />
      )}
      {toReveal + disagreements.length > 0 && (
        <div className="line">
          {toReveal > 0 && (
            <Button Icon={Eye} onClick={() => reveal.mutate({ review: id })}>
              Reveal {plural(toReveal, 'episode')}
            </Button>
          )}
          {disagreements.length > 0 && (
            <a className="button" href={paths.review(id, 'settle')}>
              <Scale />{' '}
              {open > 0
                ? `Settle ${plural(open, 'disagreement')}`
                : 'All disagreements are settled'}
            </a>
          )}
          {toReveal > 0 && (
            <span className="muted">
              Two people have tagged these. Revealing shows their agreement, and locks those tags.
            </span>
          )}
        </div>
      )}
      <Problem error={reveal.error} />
      {isRemoving && (
        <ConfirmDialog
          title={`Remove “${name}”?`}
          description="Its blind and settled tags are deleted for good. The episodes stay."
          action="Remove sample"
          onClose={() => setRemoving(false)}
          onConfirm={() => api.reviews.remove({ review: id })}
        />
      )}
    </section>
  );
}
