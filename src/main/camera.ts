import { app, BrowserWindow } from 'electron';

/** Instead of the workbench: a hidden window on the page that draws for the `vlm` preset. */
export async function openCamera(url: string): Promise<void> {
  if (URL.parse(url)?.hostname !== '127.0.0.1') {
    app.exit(2);
    return;
  }
  app.dock?.hide();
  await new BrowserWindow({
    show: false,
    webPreferences: { sandbox: true, backgroundThrottling: false, spellcheck: false },
  }).loadURL(url);
}
