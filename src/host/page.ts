/** The built window, as both the desktop app and `prism serve` hand it out. */
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { PACKAGE_ROOT } from './paths';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The dialogs lock scrolling with a style element of their own.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

export async function pageResponse(pathname: string): Promise<Response> {
  const name =
    pathname === '/' ? 'index.html' : /^\/(camera\.html|assets\/\w[\w.-]*)$/.exec(pathname)?.[1];
  const body =
    name && (await readFile(join(PACKAGE_ROOT, 'out/renderer', name)).catch(() => undefined));
  if (!body) return new Response('Not found', { status: 404 });
  return new Response(body, {
    headers: {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    },
  });
}
