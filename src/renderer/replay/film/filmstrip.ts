/** Chosen steps as one picture, as in the paper's Figure 3. Each episode begins with its floor plan. */
import type { Film } from '../../../service/pictures/film';
import type { Frame } from '../frames';
import { actionOf, blockerOf, groundsOf, outcomeOf, resultOf } from './captions';
import { drawPlan } from './plan';
import { INK, Sheet, type Box, type Paragraph } from './sheet';
import { frameAt, type Reel } from './storyboard';
import type { Views } from './views';

export const STILL = { width: 260, height: 260 };
/** A page's width at this many pixels a unit is over 300 dots an inch. */
export const STRIP_SCALE = 2;

const GAP = 14;
const MAX_COLUMNS = 5;

/** A picture with its caption. */
interface Tile {
  readonly draw: (sheet: Sheet, box: Box) => void;
  readonly caption: readonly Paragraph[];
}

const TITLE = { size: 14, weight: 600, lines: 2, above: 8 };
const BODY = { size: 13, lines: 8, above: 5 };

function tilesOf({ scene, steps, camera, sides }: Film, reel: Reel, views: Views): Tile[] {
  const stills = [...new Set(steps.map((step) => frameAt(reel, step)))];
  const blocker = blockerOf(reel);
  const plan: Tile = {
    draw(sheet, box) {
      const frame = frameAt(reel, steps.at(-1) ?? 0);
      drawPlan(sheet, box, scene, { reel, frame, share: 1 }, stills);
    },
    caption: [
      sides.length > 1 && { ...TITLE, text: reel.player, colour: reel.colour },
      { ...TITLE, text: outcomeOf(reel), colour: reel.outcome === 'success' ? INK.good : INK.text },
      blocker && { ...BODY, text: blocker.title, weight: 600, colour: INK.blocker },
      blocker && { ...BODY, text: blocker.text, above: 0 },
    ].filter((paragraph) => !!paragraph),
  };
  const stillOf = (frame: Frame, place: number): Tile => ({
    draw(sheet, box) {
      const isBlocker = frame.index === reel.blocker?.step;
      if (isBlocker)
        sheet.fill(
          { x: box.x - 3, y: box.y - 3, width: box.width + 6, height: box.height + 6 },
          INK.goal,
          8,
        );
      const note = isBlocker ? 'blocker' : null;
      sheet.within(box, 5, () => views.draw(sheet, box, { reel, frame, share: 1, camera, note }));
    },
    caption: [
      { ...TITLE, text: `${frame.index}. ${actionOf(frame)}` },
      { ...BODY, ...resultOf(frame), lines: 3, above: 0 },
      ...groundsOf(frame, stills[place - 1]).map(({ label, text }) => ({
        ...BODY,
        text: `${label}: ${text}`,
        keepsEnd: true,
      })),
    ],
  });
  return [plan, ...stills.map(stillOf)];
}

export async function drawFilmstrip(
  film: Film,
  reels: readonly Reel[],
  views: Views,
  onProgress: (share: number) => Promise<unknown>,
): Promise<HTMLCanvasElement> {
  const episodes = reels.map((reel) => tilesOf(film, reel, views));
  const most = Math.max(...episodes.map(({ length }) => length));
  const columns = Math.ceil(most / Math.ceil(most / MAX_COLUMNS));
  const rows = episodes.flatMap((tiles) => [
    ...Map.groupBy(tiles, (_, place) => Math.floor(place / columns)).values(),
  ]);
  const width = columns * (STILL.width + GAP) + GAP;
  const byline = [film.task.id, reels.length === 1 && reels[0]?.player].filter(Boolean).join(' · ');
  const heading: Paragraph[] = [
    { text: byline, size: 13, weight: 500, colour: INK.muted, lines: 1 },
    { text: film.task.instruction, size: 18, weight: 600, lines: 8 },
  ];

  const ruler = new Sheet(1, 1, 1);
  const top = 2 * GAP + ruler.heightOf(heading, width - 2 * GAP);
  let bottom = top;
  const placed = rows.flatMap((row) => {
    const y = bottom;
    const captions = row.map(({ caption }) => ruler.heightOf(caption, STILL.width));
    bottom += STILL.height + Math.max(...captions) + GAP + 4;
    return row.map((tile, column) => ({ tile, x: GAP + column * (STILL.width + GAP), y }));
  });

  const sheet = new Sheet(width, bottom, STRIP_SCALE);
  sheet.fill({ x: 0, y: 0, width, height: bottom }, INK.paper);
  sheet.stack(heading, { x: GAP, y: GAP, width: width - 2 * GAP, height: top });
  for (const [done, { tile, x, y }] of placed.entries()) {
    await onProgress(done / placed.length);
    tile.draw(sheet, { x, y, ...STILL });
    sheet.stack(tile.caption, { x, y: y + STILL.height, width: STILL.width, height: bottom });
  }
  return sheet.canvas;
}
