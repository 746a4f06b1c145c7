// Packs a database's runs as a recorded sample, which every new database is given.
//
//   npx prism study sample --db sample.db && npm run sample:pack -- sample.db [NAME]
//
// NAME is by default the model's.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import Database from 'better-sqlite3';

const [file = 'sample.db', name] = process.argv.slice(2);
const original = new Database(file, { fileMustExist: true });
// A copy in memory cannot be in WAL mode.
original.pragma('journal_mode = DELETE');
const db = new Database(original.serialize());
if (
  db
    .prepare("SELECT 1 FROM episodes WHERE outcome IN ('pending', 'running', 'cancelled', 'error')")
    .get()
) {
  console.error('prism: Some episodes are unfinished. Resume them first.');
  process.exit(1);
}
db.exec('UPDATE runs SET sample = 1; DELETE FROM leases; VACUUM');
const model = String(
  db.prepare("SELECT config ->> '$.llm.endpoints.planning.model' FROM runs").pluck().get(),
);
const packed = `samples/${name ?? model.replace(/^.*\//, '')}.db.br`;
writeFileSync(packed, brotliCompressSync(db.serialize()));
console.log(packed);
