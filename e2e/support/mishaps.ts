/** What can befall the desktop app, brought about from outside it. */
import type { MessageBoxOptions } from 'electron';
import type { ElectronApplication, Page } from 'playwright-core';

/** Has the service's thread throw where nothing catches it. */
export function crashService(app: ElectronApplication, message: string): Promise<void> {
  return app.evaluate((_, text) => {
    const session = new (process.getBuiltinModule('node:inspector').Session)();
    const expression = `setTimeout(() => { throw new Error(${JSON.stringify(text)}) })`;
    session.connect();
    return new Promise<void>((resolve) => {
      session.once('NodeWorker.attachedToWorker', ({ params: { sessionId } }) =>
        session.post('NodeWorker.sendMessageToWorker', {
          sessionId,
          message: JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression } }),
        }),
      );
      session.once('NodeWorker.detachedFromWorker', () => resolve());
      session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
    }).finally(() => session.disconnect());
  }, message);
}

/** Settles when a page has loaded in its place. Playwright cannot drive that one: use `windowText`. */
export function crashPage(app: ElectronApplication): Promise<void> {
  return app.evaluate(
    ({ BrowserWindow }) =>
      new Promise<void>((resolve) => {
        const contents = BrowserWindow.getAllWindows()[0]?.webContents;
        if (!contents) throw new Error('There is no window.');
        contents.once('did-finish-load', () => resolve());
        process.kill(contents.getOSProcessId(), 'SIGKILL');
      }),
  );
}

export function windowText(app: ElectronApplication): Promise<unknown> {
  return app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]?.webContents.executeJavaScript('document.body.innerText'),
  );
}

export function loseContext(page: Page): Promise<void> {
  return page
    .locator('canvas[data-drawn]')
    .evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext(),
    );
}

/** Closes the window as its frame's button does, and presses a button of the native dialog. Gives its question. */
export function closeAnswering(app: ElectronApplication, button: string): Promise<string> {
  return app.evaluate(
    ({ BrowserWindow, dialog }, label) =>
      new Promise<string>((resolve) => {
        Object.assign(dialog, {
          showMessageBox(_: unknown, { message, buttons }: MessageBoxOptions) {
            resolve(message);
            return Promise.resolve({ response: buttons?.indexOf(label) });
          },
        });
        BrowserWindow.getAllWindows()[0]?.close();
      }),
    button,
  );
}
