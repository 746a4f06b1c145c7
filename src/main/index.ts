import { app } from 'electron';
import { CAMERA_FLAG } from '../host/installation';
import { openCamera } from './camera';
import { secureApp } from './security';
import { openWorkbench } from './workbench';

// Remote desktops and virtual machines are often on Chromium's GPU blocklist, though they can draw well enough.
app.commandLine.appendSwitch('ignore-gpu-blocklist');
// That would have an emulated GPU paint the page too, which is slower than painting it directly.
if (process.platform === 'linux') app.commandLine.appendSwitch('disable-gpu-rasterization');
// Without a GPU, Chromium draws WebGL in software only on request. It is unsafe for strangers' pages, and none is loaded.
app.commandLine.appendSwitch('enable-unsafe-swiftshader');
// Otherwise a driver's reset would deny the page WebGL until the app is restarted.
app.disableDomainBlockingFor3DAPIs();
secureApp();
app.on('window-all-closed', () => app.quit());
// The launcher may be gone, and its pipes with it.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

const cameraPage = app.commandLine.getSwitchValue(CAMERA_FLAG);
if (cameraPage) void app.whenReady().then(() => openCamera(cameraPage));
else openWorkbench();
