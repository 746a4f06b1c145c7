/** Every place in the window has a link of the form `#/path?query`, which works in both hosts. */

export type Params = Readonly<Record<string, string | undefined>>;

function queryOf(params: Params): string {
  const query = new URLSearchParams(
    Object.entries(params).flatMap(([key, value]) => (value ? [[key, value]] : [])),
  ).toString();
  return query && `?${query}`;
}

/** Empty segments and parameters are left out. */
export function hrefOf(segments: readonly (string | undefined)[], params: Params = {}): string {
  const path = segments.flatMap((segment) => (segment ? encodeURIComponent(segment) : []));
  return `#/${path.join('/')}${queryOf(params)}`;
}

/** Both parts are still percent-encoded. */
export function splitHref(href: string): { path: string; query: string } {
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(href) ?? [];
  return { path: `/${path.split('/').filter(Boolean).join('/')}`, query };
}

export function paramsOf(href: string): Params {
  return Object.fromEntries(new URLSearchParams(splitHref(href).query));
}

/** The same link with some parameters changed. An empty value removes one. */
export function withParams(href: string, changes: Params): string {
  return `#${splitHref(href).path}${queryOf({ ...paramsOf(href), ...changes })}`;
}

export function stepIn({ step }: Params): number | undefined {
  return /^\d+$/.test(step ?? '') ? Number(step) : undefined;
}
