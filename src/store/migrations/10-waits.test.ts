import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { scratchFile } from '../../authoring/testing/folder';
import { openBench } from '../../service/testing/bench';

it('leaves each mode the key that it had, and indexes Japanese text again', async () => {
  const file = scratchFile(
    'prism.db',
    brotliDecompressSync(readFileSync('fixtures/format-9/prism.db.br')),
  );
  const old = new Database(file);
  old.exec(`
    DELETE FROM labels; DELETE FROM modes;
    INSERT INTO modes SELECT value, value, value FROM json_each('["f", "e", "d", "c", "b", "a"]');
    INSERT INTO episode_words (words) VALUES ('寝室の本棚');
    UPDATE episodes SET instruction = '寝室の本棚', words_row = last_insert_rowid(), indexed_steps = steps
    WHERE rowid = (SELECT min(rowid) FROM episodes)`);
  old.close();

  const { api } = await openBench(file);
  const own = (await api.modes.list()).filter(({ origin }) => origin === 'user');
  expect(own.map(({ key }) => key)).toEqual(['4', '5', '6', '7', '8', null]);
  expect(await api.workspace.search({ text: '本棚' })).toMatchObject([{ where: 'instruction' }]);
});
