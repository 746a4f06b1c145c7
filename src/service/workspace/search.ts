import { indexWordsOf, mentions, queryOf } from '../../base/text-search';
import type { Connection } from '../../store/connection';
import { catchUpIndex, episodesWith, listNotes, passagesOf, unindexed } from '../../store/search';
import type { SearchHit } from './views';

const MOST_HITS = 40;

/** An episode may hold all the words and still have them in no one passage, so more are read than are shown. */
const MOST_CANDIDATES = 400;

/** Notes first, and then each episode's first passage that fits, from the latest episode back. */
export function search(db: Connection, text: string): SearchHit[] {
  const wanted = indexWordsOf(text).slice(0, 20);
  const query = queryOf(text, 'prefix');
  if (wanted.length === 0) return [];
  catchUpIndex(db);
  const hits = listNotes(db)
    .filter((note) => mentions(note.text, query))
    .slice(0, MOST_HITS)
    .map((note): SearchHit => ({ ...note, where: 'note' }));
  // What a read-only or locked file could not index is read through.
  const places = [...unindexed(db).reverse(), ...episodesWith(db, wanted, MOST_CANDIDATES)];
  for (const place of new Map(places.map((each) => [each.episode, each])).values()) {
    if (hits.length >= MOST_HITS) break;
    const passage = passagesOf(db, place.episode).find((each) => mentions(each.text, query));
    if (passage) hits.push({ ...place, ...passage });
  }
  return hits;
}
