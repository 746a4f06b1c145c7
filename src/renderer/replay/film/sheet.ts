import { wrap } from './wrap';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Type {
  readonly size: number;
  readonly weight?: number;
  readonly colour?: string;
  readonly keepsEnd?: boolean;
}

/** A file looks the same whatever the window's theme. */
export const INK = {
  paper: '#ffffff',
  backdrop: '#e9ebef',
  line: '#d5d8df',
  text: '#1c1e24',
  muted: '#5b606b',
  good: '#0c6a44',
  bad: '#c2372e',
  goal: '#f0b400',
  blocker: '#835206',
  night: '#16181d',
};

export function fontOf({ size, weight = 400 }: Type): string {
  return `${weight} ${size}px "Inter Variable", sans-serif`;
}

export function leadingOf({ size }: Type): number {
  return Math.round(size * 1.34);
}

/** A canvas to lay text and pictures out on. It has `scale` pixels for each unit of the layout. */
export class Sheet {
  readonly canvas = document.createElement('canvas');
  readonly context: CanvasRenderingContext2D;
  readonly scale: number;

  constructor(width: number, height: number, scale: number) {
    this.canvas.width = Math.round(width * scale);
    this.canvas.height = Math.round(height * scale);
    const context = this.canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('The picture cannot be drawn.');
    context.scale(scale, scale);
    context.imageSmoothingQuality = 'high';
    context.textBaseline = 'middle';
    this.context = context;
    this.scale = scale;
  }

  fill({ x, y, width, height }: Box, colour: string, radius = 0): void {
    const { context } = this;
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  }

  /** Nothing that `draw` does leaves the box, or outlasts the call. */
  within({ x, y, width, height }: Box, radius: number, draw: () => void): void {
    const { context } = this;
    context.save();
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.clip();
    draw();
    context.restore();
  }

  widthOf(line: string, type: Type): number {
    this.context.font = fontOf(type);
    return this.context.measureText(line).width;
  }

  /** As many lines as the room holds. */
  linesOf(text: string, { width, height }: Pick<Box, 'width' | 'height'>, type: Type): string[] {
    this.context.font = fontOf(type);
    return wrap(text, {
      fits: (line) => this.context.measureText(line).width <= width,
      lines: Math.floor(height / leadingOf(type)),
      keepsEnd: type.keepsEnd,
    });
  }

  /** Gives the height that the text took. */
  write(text: string, box: Box, type: Type): number {
    const [lines, leading] = [this.linesOf(text, box, type), leadingOf(type)];
    // Stacked accents can rise far out of their line.
    this.within({ ...box, x: box.x - 2, width: box.width + 4 }, 0, () => {
      this.context.fillStyle = type.colour ?? INK.text;
      lines.forEach((line, row) =>
        this.context.fillText(line, box.x, box.y + (row + 0.5) * leading),
      );
    });
    return lines.length * leading;
  }

  /** Sets paragraphs one under another, and leaves out what does not fit. */
  stack(paragraphs: readonly Paragraph[], box: Box): void {
    const bottom = box.y + box.height;
    let { y } = box;
    for (const paragraph of paragraphs) {
      y += paragraph.above ?? 0;
      const height = Math.min(bottom - y, paragraph.lines * leadingOf(paragraph));
      if (height > 0) y += this.write(paragraph.text, { ...box, y, height }, paragraph);
    }
  }

  heightOf(paragraphs: readonly Paragraph[], width: number): number {
    return paragraphs.reduce((sum, paragraph) => {
      const leading = leadingOf(paragraph);
      const room = { width, height: paragraph.lines * leading };
      const lines = this.linesOf(paragraph.text, room, paragraph);
      return sum + (paragraph.above ?? 0) + lines.length * leading;
    }, 0);
  }
}

export interface Paragraph extends Type {
  readonly text: string;
  /** At most. */
  readonly lines: number;
  /** The space above it. */
  readonly above?: number;
}
