/** Seeded samples of failures that several people label blind, and how far they agree. */
import { randomUUID } from 'node:crypto';
import { agreement, isAlike, type Agreement, type Rater } from '../../analysis/agreement';
import { modesOf } from '../../analysis/failure-modes';
import { isFailure } from '../../analysis/outcome';
import { InputError } from '../../base/errors';
import { hashOf } from '../../base/hash';
import { isSamePerson, personKey } from '../../base/people';
import type { RunRow } from '../../records/run';
import type { Label } from '../../records/tag';
import type { Connection } from '../../store/connection';
import { listEpisodes } from '../../store/episodes';
import { labelsInReview } from '../../store/labels';
import { getEpisode, getReview, getRun } from '../../store/lookup';
import {
  insertReview,
  listReviews,
  membersOf,
  revealMember,
  type Member,
  type ReviewRow,
} from '../../store/reviews';
import { blinded, ownLabels, type Blind } from '../episodes/blind';
import { episodeView } from '../episodes/read';
import { catchUpSuggestions, unstoredSuggestions } from '../episodes/suggestions';
import type { EpisodeView } from '../episodes/views';
import type { ReviewRequest } from './requests';
import type { ReviewView } from './views';

/** The same runs, size and seed draw the same failures, in an order that mixes the runs. */
export function createReview(db: Connection, { name, runs, size, seed }: ReviewRequest): ReviewRow {
  return db.write(() => {
    if (listReviews(db).some((review) => review.name === name))
      throw new InputError(`A sample named "${name}" exists already.`, 'name');
    const drawn = [...new Set(runs.map((run) => getRun(db, run).id))]
      .flatMap((run) => listEpisodes(db, run))
      .filter(({ outcome }) => isFailure(outcome))
      .map(({ id }) => ({ id, lot: hashOf([seed, id]) }))
      .sort((a, b) => (a.lot < b.lot ? -1 : 1))
      .slice(0, size);
    if (drawn.length === 0) throw new InputError('These runs have no failed episode.', 'runs');
    const review = { id: randomUUID(), name, seed };
    insertReview(
      db,
      review,
      drawn.map(({ id }) => id),
    );
    return review;
  });
}

function ratersOf(labels: readonly Label[]): Rater[] {
  const blind = labels.filter(({ kind }) => kind === 'blind');
  return [...Map.groupBy(blind, ({ author }) => personKey(author)).values()].map((own) => ({
    name: own[0]?.author ?? '',
    answers: new Map(
      [...Map.groupBy(own, ({ episode }) => episode)].map(([episode, tags]) => [
        episode,
        modesOf(tags),
      ]),
    ),
  }));
}

function answersTo(episode: string, raters: readonly Rater[]): (readonly string[])[] {
  return raters.map(({ answers }) => answers.get(episode)).filter((modes) => modes !== undefined);
}

function readyToReveal(db: Connection, review: string): string[] {
  const raters = ratersOf(labelsInReview(db, review));
  return membersOf(db, review)
    .filter(({ episode, revealed }) => !revealed && answersTo(episode, raters).length > 1)
    .map(({ episode }) => episode);
}

export function reveal(db: Connection, { id }: ReviewRow): void {
  db.write(() => readyToReveal(db, id).forEach((episode) => revealMember(db, id, episode)));
}

function runsOf(db: Connection, members: readonly Member[]): RunRow[] {
  const ids = new Set(members.map(({ episode }) => getEpisode(db, episode).run));
  return [...ids].map((id) => getRun(db, id));
}

/** Tags count once they are revealed. So do those of a rater who has tagged the whole sample, unless another is the `asker`. */
function withSuggestions(
  db: Connection,
  members: readonly Member[],
  raters: readonly Rater[],
  asker: string | null | undefined,
): Agreement[] {
  const unstored = new Map(runsOf(db, members).flatMap((run) => [...unstoredSuggestions(db, run)]));
  const suggested = members.flatMap(({ episode }) => {
    const [first] = unstored.get(episode) ?? episodeView(getEpisode(db, episode), []).suggestions;
    return first ? [[episode, [first.mode]] as const] : [];
  });
  const isRevealed = (id: string): boolean =>
    members.some(({ episode, revealed }) => revealed && episode === id);
  return raters
    .map(({ name, answers }) => {
      const isDone =
        (asker === undefined || (asker !== null && isSamePerson(name, asker))) &&
        members.every(({ episode, revealed }) => revealed || answers.has(episode));
      const counted = new Map([...answers].filter(([episode]) => isDone || isRevealed(episode)));
      return agreement(
        { name, answers: counted },
        { name: 'the suggestions', answers: new Map(suggested) },
      );
    })
    .filter(({ episodes }) => episodes > 0);
}

/** So that an episode of an older file has a suggestion to be compared with. */
export function catchUpReview(db: Connection, { id }: ReviewRow): void {
  for (const run of runsOf(db, membersOf(db, id))) catchUpSuggestions(db, run);
}

export function reviewView(db: Connection, review: ReviewRow, asker?: string | null): ReviewView {
  const members = membersOf(db, review.id);
  const labels = labelsInReview(db, review.id);
  const revealed = members.filter((member) => member.revealed).map(({ episode }) => episode);
  const raters = ratersOf(labels.filter(({ episode }) => revealed.includes(episode)));
  const isDisputed = (episode: string): boolean =>
    answersTo(episode, raters).some((modes, _, [first = []]) => !isAlike(modes, first));
  return {
    ...review,
    size: members.length,
    authors: ratersOf(labels).map(({ name, answers }) => ({ author: name, done: answers.size })),
    revealed: revealed.length,
    toReveal: readyToReveal(db, review.id).length,
    agreements: raters
      .flatMap((first, index) => raters.slice(index + 1).map((second) => agreement(first, second)))
      .filter(({ episodes }) => episodes > 0),
    withSuggestions: withSuggestions(db, members, ratersOf(labels), asker),
    disagreements: revealed.filter(isDisputed).map((id) =>
      episodeView(
        getEpisode(db, id),
        labels.filter(({ episode }) => episode === id),
      ),
    ),
  };
}

export function blindQueue(db: Connection, blind: Blind): EpisodeView[] {
  const own = ownLabels(db, blind);
  // A revealed episode can no longer be tagged blind, so a latecomer's queue leaves it out.
  return membersOf(db, getReview(db, blind.review).id)
    .filter(({ episode, revealed }) => !revealed || own.some((label) => label.episode === episode))
    .map(({ episode }) => blinded(episodeView(getEpisode(db, episode), []), own));
}
