/** Electron's security checklist, for every window that the app could ever have. */
import { app, protocol, session, type WebFrameMain } from 'electron';
import { pageResponse } from '../host/page';

const SCHEME = 'prism';

/** `npm run dev` serves the page from this address. A packaged app ignores the variable. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = DEV_SERVER ?? `${SCHEME}://workbench/`;

function isOurs(address: string): boolean {
  const [url, page] = [URL.parse(address), new URL(PAGE_URL)];
  return url?.protocol === page.protocol && url.host === page.host;
}

export function isTrusted(frame: WebFrameMain | null): boolean {
  return frame?.parent === null && isOurs(frame.url);
}

/** Must be called before the app is ready. */
export function secureApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      if (!isOurs(event.url)) event.preventDefault();
    });
  });
  app.once('ready', () => {
    protocol.handle(SCHEME, (request) => pageResponse(new URL(request.url).pathname));
    // Copying a link is all that the page may ask for.
    const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
    session.defaultSession.setPermissionCheckHandler((_, permission) => isAllowed(permission));
    session.defaultSession.setPermissionRequestHandler((_, permission, answer) =>
      answer(isAllowed(permission)),
    );
    // Otherwise Chromium downloads a dictionary.
    session.defaultSession.setSpellCheckerLanguages([]);
  });
}
