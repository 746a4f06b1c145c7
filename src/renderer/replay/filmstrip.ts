/** Chosen steps as one picture: the agent's view, its summary or thought, and its action, as in the paper's Figure 3. */
import { clipped } from '../../base/errors';
import { formatCommand } from '../../sim/actions/command';
import { planPicture } from '../../sim/scene/plan-picture';
import type { Scene } from '../../sim/scene/scene';
import { imageOf } from '../ui/save';
import { graphics } from '../viewport/graphics';
import type { Frame } from './frames';

/** In CSS pixels. The picture has twice as many. */
const [SIDE, GAP, LINE, MAX_LINES, MAX_COLUMNS] = [260, 14, 16, 16, 5];
const FONTS = {
  title: '600 15px "Inter Variable", sans-serif',
  action: '600 12px "Inter Variable", sans-serif',
  text: '12px "Inter Variable", sans-serif',
};

function wrapped(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\S{1,44}/gu) ?? []) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES - 1), '…'] : lines;
}

/** `place` must copy each view at once, since the next reuses its canvas. */
async function drawViews(
  scene: Scene,
  frames: readonly Frame[],
  place: (view: CanvasImageSource, index: number) => void,
): Promise<void> {
  if (graphics() === 'none') {
    for (const [index, { state }] of frames.entries())
      place(await imageOf(planPicture(scene, state.pose)), index);
    return;
  }
  const renderer = new (await import('../viewport/agent-view-renderer')).AgentViewRenderer(
    2 * SIDE,
  );
  try {
    frames.forEach(({ state }, index) => place(renderer.render(scene, state), index));
  } finally {
    renderer.release();
  }
}

/** A model's reasoning can run to pages. */
const LONGEST_THOUGHT = 400;

function captionOf(step: Frame['step']): string[] {
  const thought = step?.thought && `Thought: ${clipped(step.thought, LONGEST_THOUGHT)}`;
  return [step?.summary, thought].flatMap((text) => text ?? []);
}

export async function drawFilmstrip(
  scene: Scene,
  title: string,
  frames: readonly Frame[],
): Promise<HTMLCanvasElement> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The picture cannot be drawn.');
  const columns = Math.ceil(frames.length / Math.ceil(frames.length / MAX_COLUMNS));
  const width = columns * (SIDE + GAP) + GAP;
  context.font = FONTS.title;
  const heading = wrapped(context, title, width - 2 * GAP);
  context.font = FONTS.text;
  const captions = frames.map(({ step }) =>
    captionOf(step).flatMap((text) => wrapped(context, text, SIDE)),
  );
  const top = 2 * GAP + heading.length * 20 - 6;
  const rowHeight =
    SIDE + 2 * LINE + Math.max(...captions.map((lines) => lines.length)) * LINE + GAP + 10;
  const height = top + Math.ceil(frames.length / columns) * rowHeight;
  const cornerOf = (index: number): [number, number] => [
    GAP + (index % columns) * (SIDE + GAP),
    top + Math.floor(index / columns) * rowHeight,
  ];

  Object.assign(canvas, { width: 2 * width, height: 2 * height });
  context.scale(2, 2);
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  const write = (
    lines: readonly string[],
    x: number,
    y: number,
    font: string,
    fillStyle: string,
    spacing = LINE,
    most = SIDE,
  ): void => {
    Object.assign(context, { font, fillStyle, textBaseline: 'top' });
    lines.forEach((line, index) => context.fillText(line, x, y + index * spacing, most));
  };
  write(heading, GAP, GAP, FONTS.title, '#1c1e24', 20, width);
  await drawViews(scene, frames, (view, index) =>
    context.drawImage(view, ...cornerOf(index), SIDE, SIDE),
  );
  frames.forEach(({ step, room }, index) => {
    const [x, y] = cornerOf(index);
    write(
      [step ? `${step.index}. ${formatCommand(step).slice(0, 44)}` : 'Start'],
      x,
      y + SIDE + 6,
      FONTS.action,
      '#1c1e24',
    );
    write(
      [step?.reason ? `refused: ${step.reason}` : `in the ${room}`],
      x,
      y + SIDE + 6 + LINE,
      FONTS.text,
      step?.reason ? '#c2372e' : '#656a75',
    );
    write(captions[index] ?? [], x, y + SIDE + 10 + 2 * LINE, FONTS.text, '#1c1e24');
  });
  return canvas;
}
