import { html as template, raw } from 'hono/html';

export interface Markup {
  toString(): string;
}

/** Escapes every value that is not markup itself. Nothing here is a promise, so neither is the result. */
export const html = template as (strings: TemplateStringsArray, ...values: unknown[]) => Markup;

export const trusted: (text: string) => Markup = raw;

export function tableOf(
  heading: readonly string[],
  rows: readonly (readonly (string | Markup)[])[],
  keys: number,
): Markup {
  const side = (index: number): string => (index < keys ? '' : 'number');
  return html`<div class="sideways">
    <table>
      <thead>
        <tr>
          ${heading.map((title, index) => html`<th class="${side(index)}">${title}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells.map((cell, index) => html`<td class="${side(index)}">${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
