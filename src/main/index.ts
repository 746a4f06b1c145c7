import { app } from 'electron';
import { CAMERA_FLAG } from '../service/installation';
import { openCamera } from './camera';
import { secureApp } from './security';
import { openWorkbench } from './workbench';

// Remote desktops and virtual machines are often on Chromium's list, though they can draw well enough.
app.commandLine.appendSwitch('ignore-gpu-blocklist');
// Otherwise a driver's reset would deny the page WebGL until the app is restarted.
app.disableDomainBlockingFor3DAPIs();
secureApp();
app.on('window-all-closed', () => app.quit());

const cameraPage = app.commandLine.getSwitchValue(CAMERA_FLAG);
void (cameraPage ? app.whenReady().then(() => openCamera(cameraPage)) : openWorkbench());
