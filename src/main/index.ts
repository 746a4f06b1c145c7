import { app, dialog, ipcMain } from 'electron';
import { CONNECT } from '../service/channel';
import { databaseFile, WINDOW_OPENED } from '../service/installation';
import { isTrusted, secureApp } from './security';
import { startServiceThread } from './service-thread';
import { createWindow } from './window';

// Remote desktops and virtual machines are often on Chromium's list, though they can draw well enough.
app.commandLine.appendSwitch('ignore-gpu-blocklist');
secureApp();

const service = startServiceThread(databaseFile(), (message, isFatal) => {
  void app.whenReady().then(async () => {
    const title = isFatal ? 'PRISM Workbench cannot go on' : 'A run has stopped';
    await dialog.showMessageBox({ type: 'error', message: title, detail: message });
    if (isFatal) app.exit(1);
  });
});

ipcMain.on(CONNECT, ({ senderFrame, ports: [port] }) => {
  if (port && isTrusted(senderFrame)) service.connect(port);
});

app.on('window-all-closed', () => app.quit());
app.once('will-quit', (event) => {
  event.preventDefault();
  void service.close().then(() => app.exit());
});

void app.whenReady().then(async () => {
  await createWindow();
  // The launcher may be gone, and its pipe with it.
  process.stdout.on('error', () => undefined).write(`${WINDOW_OPENED}\n`);
});
