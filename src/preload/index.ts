/** The whole bridge: it passes three kinds of message along, and exposes nothing. */
import { ipcRenderer } from 'electron';
import { COMMAND, CONNECT, REFRESH_MENU } from '../service/channel';

window.addEventListener('message', (event) => {
  if (event.source !== window) return;
  if (event.data === CONNECT) ipcRenderer.postMessage(CONNECT, null, [...event.ports]);
  if (event.data === REFRESH_MENU) ipcRenderer.send(REFRESH_MENU);
});

ipcRenderer.on(COMMAND, (_, command: unknown) => window.postMessage({ [COMMAND]: command }, '*'));
