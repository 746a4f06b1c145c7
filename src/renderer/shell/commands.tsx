/** What the menu, the palette and the window's own keys can ask for. */
import { useEffect } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { COMMAND, SCREENS, type MenuCommand } from '../../host/channel';
import { isDesktop } from '../api/client';
import { openLaunch } from '../launch/open-launch';
import { hrefOf } from '../navigation/href';
import { go } from '../navigation/navigate';
import { openDialog } from '../ui/dialog-host';
import { toastError } from '../ui/toast';
import { openDatabase } from './open-database';
import { Palette } from './palette';
import { SettingsDialog } from './settings-dialog';
import { ShortcutSheet } from './shortcut-sheet';

export function runCommand(command: MenuCommand): void {
  switch (command.name) {
    case 'go':
      go(hrefOf([command.path]));
      break;
    case 'open-database':
      openDatabase(command.file, command.create).catch(toastError);
      break;
    case 'back':
    case 'forward':
      history[command.name]();
      break;
    case 'new-run':
      openLaunch();
      break;
    case 'palette':
      openDialog(<Palette onCommand={runCommand} />);
      break;
    case 'settings':
      openDialog(<SettingsDialog />);
      break;
    case 'shortcuts':
      openDialog(<ShortcutSheet />);
      break;
  }
}

export function useCommands(): void {
  useEffect(() => {
    const listen = ({ source, data }: MessageEvent<{ [COMMAND]?: MenuCommand } | null>): void => {
      const command = source === window ? data?.[COMMAND] : undefined;
      if (command) runCommand(command);
    };
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);

  const anywhere = { preventDefault: true, enableOnFormTags: true };
  useHotkeys('mod+k', () => runCommand({ name: 'palette' }), anywhere);
  useHotkeys('mod+comma', () => runCommand({ name: 'settings' }), anywhere);
  useHotkeys('n', () => runCommand({ name: 'new-run' }), { preventDefault: true });
  useHotkeys('?', () => runCommand({ name: 'shortcuts' }), { useKey: true, ignoreModifiers: true });
  useHotkeys(
    SCREENS.map((_, index) => `alt+${index + 1}`),
    (_, { keys }) =>
      runCommand({ name: 'go', path: SCREENS[Number(keys?.[0]) - 1]?.toLowerCase() ?? '' }),
    { preventDefault: true },
  );
  // A browser has these keys already.
  useHotkeys(
    'alt+left, alt+right',
    ({ key }) => runCommand({ name: key === 'ArrowLeft' ? 'back' : 'forward' }),
    { enabled: isDesktop },
  );
}
