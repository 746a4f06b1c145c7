/** The layout of a film's frame. */
import type { Film } from '../../../service/pictures/film';
import { planBox } from '../../../sim/scene/plan';
import { actionOf, blockerOf, groundsOf, outcomeOf, resultOf } from './captions';
import { drawPlan } from './plan';
import { INK, type Box, type Paragraph, type Sheet } from './sheet';
import type { Panel } from './storyboard';
import type { Views } from './views';

export const FRAME = { width: 1280, height: 720 };

const MARGIN = 32;
const RADIUS = 10;
const INNER = FRAME.width - 2 * MARGIN;
const HEADING: Box = { x: MARGIN, y: 20, width: INNER, height: 84 };
const TOP = 112;
const BOTTOM = FRAME.height - MARGIN;

const HALF = (INNER - MARGIN) / 2;
const SINGLE_VIEW = { width: 816, height: 552 };
const PAIR_VIEW = { width: HALF, height: 352 };

export function viewSizeOf({ sides }: Film): Pick<Box, 'width' | 'height'> {
  return sides.length > 1 ? PAIR_VIEW : SINGLE_VIEW;
}

function drawHeading(sheet: Sheet, { task, sides }: Film): void {
  const byline = [task.id, sides.length === 1 && sides[0]?.player].filter(Boolean).join(' · ');
  const size = [32, 27].find(
    (size) => sheet.widthOf(task.instruction.slice(0, 400), { size, weight: 600 }) <= INNER,
  );
  sheet.stack(
    [
      { text: byline, size: 17, weight: 500, colour: INK.muted, lines: 1, above: size ? 8 : 0 },
      { text: task.instruction, size: size ?? 22, weight: 600, lines: 2, above: 2 },
    ],
    HEADING,
  );
}

/** A bar that fills as the steps pass, with its refusals in red and a dot at the blocker. */
function drawTimeline(sheet: Sheet, box: Box, { reel, frame, share }: Panel, last: number): void {
  const slot = box.width / Math.max(1, last);
  const spanOf = (from: number, to: number): Box => ({
    ...box,
    x: box.x + from * slot,
    width: Math.max(0, to - from) * slot,
  });
  sheet.within(spanOf(0, reel.steps.length), box.height / 2, () => {
    sheet.fill(box, INK.line);
    sheet.fill(spanOf(0, frame.index - 1 + share), reel.colour);
    for (const { ok, index } of reel.steps.slice(0, frame.index))
      if (!ok) sheet.fill(spanOf(index - 1, index), INK.bad);
  });
  if (!reel.blocker) return;
  const [x, y] = [box.x + Math.max(0, reel.blocker.step - 0.5) * slot, box.y + box.height / 2];
  for (const [radius, colour] of [
    [9, INK.paper],
    [7, INK.goal],
  ] as const)
    sheet.fill(
      { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius },
      colour,
      radius,
    );
}

/** The blocker or the outcome, on a card at the foot of the view. */
function noteOf({ reel, frame, note }: Panel, size: number): Paragraph[] {
  if (!note) return [];
  const blocker = blockerOf(reel);
  const colour = reel.outcome === 'success' ? '#6fdca6' : INK.paper;
  return [
    note === 'outcome' && {
      text: outcomeOf(reel, frame.index),
      size: size + 3,
      weight: 600,
      colour,
      lines: 1,
    },
    blocker && { text: blocker.title, size, weight: 600, colour: INK.goal, lines: 1 },
    blocker && { text: blocker.text, size, colour: INK.paper, lines: 3 },
  ].filter((paragraph) => !!paragraph);
}

function drawView(sheet: Sheet, views: Views, view: Box, panel: Panel, size: number): void {
  const padding = size * 0.7;
  const [note, width] = [noteOf(panel, size), view.width - 2 * padding - 8];
  const height = note.length > 0 ? sheet.heightOf(note, width) + 2 * padding : 0;
  const y = view.y + view.height - height;
  sheet.within(view, RADIUS, () => {
    views.draw(sheet, view, panel, height);
    sheet.fill({ ...view, y, height }, INK.night);
    sheet.stack(note, { x: view.x + padding + 4, y: y + padding, width, height });
  });
}

function stepOf({ reel, frame }: Panel): string {
  return `Step ${frame.index} of ${reel.steps.length}`;
}

function drawSingle(sheet: Sheet, views: Views, { scene }: Film, panel: Panel): void {
  const { frame, reel } = panel;
  const view = { x: MARGIN, y: TOP, ...SINGLE_VIEW };
  drawView(sheet, views, view, panel, 21);
  drawTimeline(sheet, { ...view, y: BOTTOM - 6, height: 6 }, panel, reel.steps.length);

  const column = { x: view.x + view.width + MARGIN, width: INNER - view.width - MARGIN };
  const [, , planWidth, planHeight] = planBox(scene);
  const height = Math.min(224, (column.width * planHeight) / planWidth);
  const plan = { ...column, y: BOTTOM - height, width: (height * planWidth) / planHeight, height };
  drawPlan(sheet, plan, scene, panel);
  const label = { size: 17, weight: 600, lines: 1 };
  sheet.stack(
    [
      { ...label, text: stepOf(panel), colour: reel.colour },
      { text: actionOf(frame), size: 25, weight: 600, lines: 2, above: 2 },
      { ...resultOf(frame), size: 19, lines: 3, above: 2 },
      ...groundsOf(frame)
        .slice(0, 1)
        .flatMap(({ label: name, text }) => [
          { ...label, text: name, colour: INK.muted, above: 18 },
          { text, size: 19, lines: 12, keepsEnd: true, above: 2 },
        ]),
    ],
    { ...column, y: TOP - 2, height: plan.y - TOP - 10 },
  );
}

function drawHalf(sheet: Sheet, views: Views, film: Film, panel: Panel, x: number): void {
  const { frame, reel } = panel;
  const counter = { size: 17, weight: 600, colour: INK.muted };
  const counterWidth = Math.ceil(sheet.widthOf(stepOf(panel), counter));
  const title = { x, y: TOP - 4, width: HALF - counterWidth - 16, height: 26 };
  sheet.write(reel.player, title, { size: 18, weight: 600, colour: reel.colour });
  sheet.write(
    stepOf(panel),
    { ...title, x: x + HALF - counterWidth, width: counterWidth },
    counter,
  );

  const view = { x, y: TOP + 28, ...PAIR_VIEW };
  drawView(sheet, views, view, panel, 17);
  const timeline = { ...view, y: view.y + view.height + 12, height: 6 };
  drawTimeline(sheet, timeline, panel, Math.max(...film.sides.map(({ steps }) => steps.length)));

  const y = timeline.y + 20;
  const plan = { x: x + HALF - 168, y, width: 168, height: BOTTOM + 8 - y };
  drawPlan(sheet, plan, film.scene, panel);
  sheet.stack(
    [
      { text: actionOf(frame), size: 22, weight: 600, lines: 1 },
      { ...resultOf(frame), size: 17, lines: 2 },
      ...groundsOf(frame)
        .slice(0, 1)
        .map(({ label, text }) => ({
          text: `${label}: ${text}`,
          size: 17,
          lines: 5,
          keepsEnd: true,
          above: 6,
        })),
    ],
    { x, y, width: HALF - plan.width - 16, height: BOTTOM + 14 - y },
  );
}

export function drawFrame(sheet: Sheet, views: Views, film: Film, panels: readonly Panel[]): void {
  sheet.fill({ x: 0, y: 0, ...FRAME }, INK.paper);
  drawHeading(sheet, film);
  panels.forEach((panel, place) =>
    panels.length === 1
      ? drawSingle(sheet, views, film, panel)
      : drawHalf(sheet, views, film, panel, MARGIN + place * (HALF + MARGIN)),
  );
}
