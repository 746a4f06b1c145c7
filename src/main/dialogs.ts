/** The native dialogs, which work even when the page or the service has crashed. */
import { dirname, join } from 'node:path';
import { BrowserWindow, dialog, type MessageBoxOptions } from 'electron';

const FILTERS = [
  { name: 'PRISM Workbench databases', extensions: ['db'] },
  { name: 'All files', extensions: ['*'] },
];

/** Gives the index of the button that was pressed. */
async function ask(options: MessageBoxOptions): Promise<number> {
  const [window] = BrowserWindow.getAllWindows();
  const box = { title: 'PRISM Workbench', noLink: true, ...options };
  return (await (window ? dialog.showMessageBox(window, box) : dialog.showMessageBox(box)))
    .response;
}

export async function showFault(message: string, detail: string): Promise<void> {
  await ask({ type: 'error', message, detail });
}

/** Starts beside the `current` database. Without a folder, Electron 43 and later always start in Downloads. */
export async function chooseDatabase(
  create: boolean,
  current: string,
): Promise<string | undefined> {
  const folder = dirname(current);
  if (create) {
    const options = {
      title: 'New database',
      defaultPath: join(folder, 'new.db'),
      filters: FILTERS,
    };
    const { canceled, filePath } = await dialog.showSaveDialog(options);
    return canceled ? undefined : filePath;
  }
  const { filePaths } = await dialog.showOpenDialog({
    title: 'Open a database',
    defaultPath: folder,
    properties: ['openFile'],
    filters: FILTERS,
  });
  return filePaths[0];
}

/** Asks before stopping runs. `playing` is null when the service is too busy to say which are playing. */
export async function mayStop(playing: readonly string[] | null): Promise<boolean> {
  if (playing?.length === 0) return true;
  const [message, them] = !playing
    ? ['The workbench is busy, and a run may still be running', 'it']
    : playing.length === 1
      ? [`“${playing.join()}” is still running`, 'it']
      : [`${playing.length} runs are still running`, 'them'];
  const pressed = await ask({
    type: 'question',
    message,
    detail: `Closing the window stops ${them}. Every finished step is saved, and Resume goes on from there. Calls in flight will be made again.`,
    buttons: ['Keep running', 'Stop and close'],
    defaultId: 0,
    cancelId: 0,
  });
  return pressed === 1;
}

/** The database to start the service on once more, or nothing if the user would rather quit. */
export async function afterServiceCrashes(
  reason: string,
  database: string,
): Promise<string | undefined> {
  for (;;) {
    const pressed = await ask({
      type: 'error',
      message: 'The workbench’s service keeps crashing',
      detail: `Every finished step is saved in ${database}.\n\nThe cause: ${reason}`,
      buttons: ['Try again', 'Open another database…', 'Quit'],
      defaultId: 0,
      cancelId: 0,
    });
    if (pressed !== 1) return pressed === 0 ? database : undefined;
    const other = await chooseDatabase(false, database);
    if (other) return other;
  }
}

/** Whether to load the page once more. */
export async function afterPageCrashes(reason: string): Promise<boolean> {
  const pressed = await ask({
    type: 'error',
    message: 'The window keeps crashing',
    detail: `Runs go on meanwhile, and every finished step is saved.\n\nThe cause: ${reason}`,
    buttons: ['Go to the list of runs', 'Quit'],
    defaultId: 0,
    cancelId: 0,
  });
  return pressed === 0;
}
