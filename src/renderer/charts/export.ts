/** Exports a chart as a standalone file, with resolved colours, its title and its legend. */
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
const [MARGIN, LINE] = [16, 20];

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
    copies[index]?.removeAttribute('style');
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

/** `card` holds one chart, and perhaps a legend. Null if it shows no chart. */
export function svgOf(card: HTMLElement, title: string): string | null {
  const chart = card.querySelector<SVGSVGElement>('svg.recharts-surface');
  if (!chart) return null;
  const { width, height } = chart.getBoundingClientRect();
  const { color, backgroundColor } = getComputedStyle(card);
  let [x, y] = [MARGIN, MARGIN + 2 * LINE - 6];
  const keys = [...card.querySelectorAll<HTMLElement>('.chart-legend li')].map((key) => {
    const room = key.textContent.length * 7 + 28;
    if (x > MARGIN && x + room > width + MARGIN) [x, y] = [MARGIN, y + LINE];
    const dot = key.querySelector('.dot');
    const mark = dot
      ? `<circle cx="${x + 4}" cy="${y - 4}" r="4" fill="${plainColour(getComputedStyle(dot).backgroundColor)}"/>`
      : '';
    const text = `<text x="${x + (dot ? 13 : 0)}" y="${y}">${escapeXml(key.textContent.trim())}</text>`;
    x += room;
    return mark + text;
  });
  const top = keys.length > 0 ? y + 10 : MARGIN + LINE;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.ceil(Math.max(width, title.length * 7.2)) + 2 * MARGIN}" height="${Math.ceil(height) + top + MARGIN}" font-family="Inter, Helvetica, Arial, sans-serif" font-size="12" fill="${color}">`,
    `<rect width="100%" height="100%" fill="${backgroundColor}"/>`,
    `<text x="${MARGIN}" y="${MARGIN + 12}" font-size="13" font-weight="600">${escapeXml(title)}</text>`,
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
