import { BUILT_IN_MODES, type Mode } from '../../analysis/failure-modes';
import { InputError } from '../../base/errors';
import { didYouMean } from '../../base/nearest-name';
import { wordsOf } from '../../base/words';
import type { Connection } from '../../store/connection';
import { deleteOwnMode, listOwnModes, putOwnMode } from '../../store/modes';
import type { ModeRequest } from './requests';

/** The paper's, then the users' own, then the two other answers. */
export function listModes(db: Connection): Mode[] {
  const of = (wanted: Mode['origin']): Mode[] =>
    BUILT_IN_MODES.filter(({ origin }) => origin === wanted);
  return [...of('paper'), ...listOwnModes(db), ...of('answer')];
}

export function getMode(db: Connection, id: string): Mode {
  const modes = listModes(db);
  const ids = modes.map((each) => each.id);
  const mode = modes.find((each) => each.id === id);
  if (!mode)
    throw new InputError(
      `There is no mode "${id}".${didYouMean(id, ids) || ` There are ${ids.join(', ')}.`}`,
      'mode',
    );
  return mode;
}

function requireOwn(db: Connection, id: string): void {
  if (getMode(db, id).origin !== 'user') throw new InputError('A built-in mode cannot be changed.');
}

/** A new mode's id is made of its name, so that two people who add the same one agree. */
export function putMode(db: Connection, { id: given, name, definition }: ModeRequest): Mode {
  return db.write(() => {
    if (given) requireOwn(db, given);
    const id = given ?? wordsOf(name).join('_');
    if (id === '') throw new InputError('A name needs a letter or a digit.', 'name');
    const clash = listModes(db).find(
      (mode) =>
        mode.id !== given && (mode.id === id || mode.name.toLowerCase() === name.toLowerCase()),
    );
    if (clash) throw new InputError(`"${clash.name}" exists already.`, 'name');
    putOwnMode(db, { id, name, definition });
    return getMode(db, id);
  });
}

export function removeMode(db: Connection, id: string): void {
  db.write(() => {
    requireOwn(db, id);
    if (!deleteOwnMode(db, id))
      throw new InputError('Some episodes are tagged with this mode. Remove those tags first.');
  });
}
