/** The whole bridge: it hands the page's message port to the main process, and exposes nothing. */
import { ipcRenderer } from 'electron';
import { CONNECT } from '../service/channel';

window.addEventListener('message', (event) => {
  if (event.source === window && event.data === CONNECT)
    ipcRenderer.postMessage(CONNECT, null, [...event.ports]);
});
