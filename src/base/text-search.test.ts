import { expect, it } from 'vitest';
import { matchesIn, mentions, queryOf } from './text-search';

it.each([
  ['book', 'Two Books, and book_2.', true],
  ['books', 'the book’s cover', true],
  ['book', 'the bookshelf, and a notebook', false],
  ['bed', 'in the bedroom', false],
  ['bed*', 'in the bedroom', true],
  ['shelf glass', 'glasses on the shelves', true],
  ['can', 'two canes', false],
  ['book_1', 'took book_1.', true],
  ['book_1', 'Step 1: saw a book. 1. Go on', false],
  ['book_1', 'book_12', false],
  ['living_room', 'the Living room', true],
  ['cafe', 'Café', true],
  ['本棚', '寝室の本棚を見た', true],
  ['本棚', '本は棚にある', false],
  ['ベッド', 'ﾍﾞｯﾄﾞの上', true],
  ['ベッド', 'ペットの上', false],
  ['tv', 'このTVを見る', true],
  ['침대', '큰침대에서', true],
  ['เตียง', 'อยู่บนเตียงนอน', true],
])('looks for the whole word %s in "%s"', (typed, text, isFound) => {
  expect(mentions(text, queryOf(typed, 'whole'))).toBe(isFound);
});

it('marks each match once, where it stands in the text', () => {
  const text = 'Ünder table_lamp_1, 本棚';
  expect(
    matchesIn(text, queryOf('und lamp table_la 棚', 'prefix')).map((span) => text.slice(...span)),
  ).toEqual(['Ünder', 'table_lamp', '棚']);
});
