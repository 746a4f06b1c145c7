/** Long work, in which some errands wait for others and some undo others. */
import { Misfit } from './dice';
import type { Draft } from './draft';
import type { Named } from './house';
import { moveRequest, switchRequest } from './phrases';

/** More would not leave an agent twice the expert's steps. */
const MOST_TRIPS = 64;

interface Move {
  readonly thing: Named;
  readonly place: Named;
}

interface Setting {
  readonly device: Named;
  readonly isOn: boolean;
}

/** Where the house has too few things for so many trips, some stop at another place first. */
function addMoves(draft: Draft, trips: number): Move[] {
  const { dice, house } = draft;
  const moves: Move[] = [];
  for (const thing of dice.shuffled(draft.unused(house.things))) {
    const far = house.places.filter(({ object }) => object.room !== thing.object.room);
    const place =
      moves.length < trips && (draft.placeFor(thing.object, far) ?? draft.placeFor(thing.object));
    if (!place) continue;
    draft.use(thing);
    moves.push({ thing, place });
  }
  moves.forEach(({ thing, place }, index) => {
    const count = Math.ceil((trips - moves.length - index) / moves.length);
    const stops = dice
      .shuffled(house.places)
      .filter(
        ({ id, object }) =>
          id !== place.id &&
          id !== thing.object.parent &&
          count > 0 &&
          draft.fits(thing.object, object),
      )
      .slice(0, Math.max(0, count));
    let after: string[] = [];
    for (const { id } of stops)
      after = [
        draft.want({
          object: thing.id,
          on_top_of: id,
          ever: true,
          ...(after.length > 0 && { after }),
        }),
      ];
    draft.want({ object: thing.id, on_top_of: place.id, ...(after.length > 0 && { after }) });
    const route = stops.map(({ name }) => `on ${name}`).join(' and then ');
    const why = dice.one(['so that I can have a look', 'for a photo', 'for a quick check']);
    draft.requests.push(
      stops.length > 0
        ? `First put ${thing.name} down ${route} ${why}, and in the end on ${place.name}.`
        : moveRequest(dice, thing.name, place.name),
    );
  });
  return moves;
}

/** Each errand waits only for earlier ones, so there is always an order. */
function addDependencies(draft: Draft, moves: readonly Move[], count: number): void {
  const { dice } = draft;
  const pairs = moves.flatMap((later, index) =>
    moves.slice(0, index).map((earlier) => ({ earlier, later })),
  );
  for (const { earlier, later } of dice.shuffled(pairs).slice(0, count)) {
    const [first, second, place] = [earlier.thing.name, later.thing.name, earlier.place.name];
    draft.rule(
      dice.one([
        `Don't pick up ${second} until you have ${first} on ${place}.`,
        `Get ${first} onto ${place} before you lift ${second}.`,
        `You may pick up ${second} only once you've put ${first} on ${place}.`,
      ]),
      {
        action: 'pick_up',
        target: later.thing.id,
        while: [{ object: earlier.thing.id, on_top_of: earlier.place.id, not: true }],
      },
    );
  }
}

/** A device is upset only by a move or by an earlier device, so the work has an end. */
function addSideEffects(
  draft: Draft,
  moves: readonly Move[],
  settings: readonly Setting[],
  count: number,
): void {
  const { dice } = draft;
  const causes = settings.flatMap((upset, index) => [
    ...moves
      .map(({ thing }) => ({
        upset,
        on: { action: 'pick_up', target: thing.id },
        cause: `you pick up ${thing.name}`,
      }))
      .filter(() => dice.chance(3 / moves.length)),
    ...settings.slice(Math.max(0, index - 3), index).map(({ device, isOn }) => ({
      upset,
      on: { action: isOn ? 'turn_on' : 'turn_off', target: device.id },
      cause: `you switch ${device.name} ${isOn ? 'on' : 'off'} yourself`,
    })),
  ]);
  // Chains of devices would make the work grow exponentially, so a device that upsets another is upset by no device.
  const [upsetting, upsetByDevice] = [new Set<string>(), new Set<string>()];
  for (const { upset, on, cause } of dice.shuffled(causes)) {
    const isByDevice = on.action !== 'pick_up';
    if (
      draft.events.length >= count ||
      (isByDevice && (upsetting.has(upset.device.id) || upsetByDevice.has(on.target)))
    )
      continue;
    if (isByDevice) {
      upsetting.add(on.target);
      upsetByDevice.add(upset.device.id);
    }
    const effect = `${upset.device.name} ${upset.isOn ? 'cuts out' : 'comes on'}`;
    const text = dice.one([
      `Whenever ${cause}, ${effect}.`,
      `Mind that ${effect} each time ${cause}.`,
    ]);
    draft.notes.push(text);
    draft.events.push({ on, text, set: { [upset.device.id]: { is_on: !upset.isOn } } });
    draft.spareSteps += 4;
  }
}

function addChores(draft: Draft, level: number): void {
  const { dice, house } = draft;
  const moves = addMoves(draft, Math.min(MOST_TRIPS, 9 * level - 7));
  const settings = draft.take(house.switches, 3 * level - 2).map((device): Setting => {
    const isOn = dice.chance(0.4);
    draft.set(device.id, { is_on: dice.chance(0.7) ? !isOn : isOn });
    draft.want({ object: device.id, is_on: isOn });
    draft.requests.push(switchRequest(dice, device.name, isOn));
    return { device, isOn };
  });
  addDependencies(draft, moves, level * level);
  addSideEffects(draft, moves, settings, 4 * level - 3);
}

export function draftChores(draft: Draft, level: number): void {
  addChores(draft, level);
  if (draft.goal.length < 2) throw new Misfit('It has too few things to move.');
  draft.opening.push('Here is my list. Take it in any order that the notes allow.');
}

/** What `stop` and `ask` mix in from level 4. */
export function mixInChores(draft: Draft, level: number): void {
  if (level >= 4) addChores(draft, Math.floor((level - 1) / 3));
}
