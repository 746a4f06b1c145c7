/** Exports a chart as a standalone file, with resolved colours, its title and its legend. */
import { withoutBidiControls } from '../../base/format';
import { escapeXml } from '../../sim/scene/plan-picture';
import { imageOf } from '../ui/save';

const STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'opacity',
  'font-size',
  'font-weight',
];
const [MARGIN, LINE, FOOTNOTE_LINE] = [16, 20, 16];

/** Through a canvas, since other programs do not read every colour function that a browser does. */
function plainColour(colour: string): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context || colour === 'none' || colour.startsWith('rgb')) return colour;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3).join(', ')})`;
}

function resolved(chart: SVGSVGElement): string {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  chart.querySelectorAll('*').forEach((node, index) => {
    const style = getComputedStyle(node);
    for (const name of ['style', 'href']) copies[index]?.removeAttribute(name);
    for (const name of STYLES) {
      const value = style.getPropertyValue(name);
      copies[index]?.setAttribute(
        name,
        ['fill', 'stroke'].includes(name) ? plainColour(value) : value,
      );
    }
  });
  return [...copy.children].map((child) => new XMLSerializer().serializeToString(child)).join('');
}

const FONTS = 'Inter, Helvetica, Arial, sans-serif';

/** With a margin, since the program that opens the file may have another of the fonts. */
function widthOf(text: string, font: string): number {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context) return 0;
  context.font = `${font} ${FONTS}`;
  return 1.12 * context.measureText(text).width;
}

function textAt(x: number, y: number, text: string, attributes = ''): string {
  return `<text x="${x}" y="${y}"${attributes}>${escapeXml(withoutBidiControls(text))}</text>`;
}

/** `card` holds one chart, and perhaps a legend. Null if it shows no chart. */
export function svgOf(
  card: HTMLElement,
  title: string,
  footnotes: readonly string[],
): string | null {
  const chart = card.querySelector<SVGSVGElement>('svg.recharts-surface');
  if (!chart) return null;
  const { width, height } = chart.getBoundingClientRect();
  const { color, backgroundColor } = getComputedStyle(card);
  let [x, y] = [MARGIN, MARGIN + 2 * LINE - 6];
  const widths = [
    width,
    widthOf(title, '600 13px'),
    ...footnotes.map((line) => widthOf(line, '11px')),
  ];
  const keys = [...card.querySelectorAll<HTMLElement>('.chart-legend li')].map((key) => {
    const room = Math.ceil(widthOf(key.textContent, '12px')) + 24;
    widths.push(room);
    if (x > MARGIN && x + room > width + MARGIN) [x, y] = [MARGIN, y + LINE];
    const dot = key.querySelector('.dot');
    const mark = dot
      ? `<circle cx="${x + 4}" cy="${y - 4}" r="4" fill="${plainColour(getComputedStyle(dot).backgroundColor)}"/>`
      : '';
    const text = textAt(x + (dot ? 13 : 0), y, key.textContent.trim());
    x += room;
    return mark + text;
  });
  const top = keys.length > 0 ? y + 10 : MARGIN + LINE;
  const bottom = top + Math.ceil(height);
  const pageWidth = Math.ceil(Math.max(...widths)) + 2 * MARGIN;
  const pageHeight = bottom + footnotes.length * FOOTNOTE_LINE + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pageWidth}" height="${pageHeight}" font-family="${FONTS}" font-size="12" fill="${color}">`,
    `<rect width="100%" height="100%" fill="${backgroundColor}"/>`,
    textAt(MARGIN, MARGIN + 12, title, ' font-size="13" font-weight="600"'),
    ...footnotes.map((line, place) =>
      textAt(MARGIN, bottom + (place + 1) * FOOTNOTE_LINE, line, ' font-size="11" opacity="0.7"'),
    ),
    ...keys,
    `<g transform="translate(${MARGIN} ${top})">${resolved(chart)}</g></svg>`,
  ].join('\n');
}

/** At three times the size on screen, which is enough for print. */
export async function canvasOf(svg: string): Promise<HTMLCanvasElement> {
  const image = await imageOf(svg);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: 3 * image.width,
    height: 3 * image.height,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
