/** The whole bridge: it passes four kinds of message along, and exposes nothing. */
import { ipcRenderer } from 'electron';
import { COMMAND, CONNECT, NOTICE, REFRESH_MENU } from '../host/channel';

window.addEventListener('message', (event) => {
  if (event.source !== window) return;
  if (event.data === CONNECT) ipcRenderer.postMessage(CONNECT, null, [...event.ports]);
  if (event.data === REFRESH_MENU) ipcRenderer.send(REFRESH_MENU);
});

for (const channel of [COMMAND, NOTICE])
  ipcRenderer.on(channel, (_, message: unknown) => window.postMessage({ [channel]: message }, '*'));
