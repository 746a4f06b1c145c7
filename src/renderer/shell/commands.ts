/** What the menu, the palette and the window's own keys can ask for. */
import { useEffect } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { COMMAND, REFRESH_MENU, SCREENS, type MenuCommand } from '../../host/channel';
import { go, hrefOf } from '../address';
import { api, isDesktop, queries, queryClient } from '../api/client';
import { toast, toastError } from '../parts/toast';
import { dialog } from './dialogs';
import { dismissNotice } from './notice-bar';

export const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

/** The page then finds that its database has changed, and loads afresh. */
export async function openDatabase(file: string, create: boolean): Promise<void> {
  await api.workspace.open({ file, create });
  window.postMessage(REFRESH_MENU, '*');
  dialog.set(null);
  // A page that could never read its first database sees no change, and is not reloaded.
  dismissNotice();
  await queryClient.invalidateQueries({ queryKey: queries.workspace.key() });
}

/** The address never holds the server's token. */
export function copyLink(href = location.hash): void {
  navigator.clipboard
    .writeText(new URL(href, location.href).href)
    .then(
      () =>
        toast(
          `Link copied. Paste it into the search (${MOD}+K)${isDesktop ? ', or give it to “prism open”' : ''}.`,
        ),
      toastError,
    );
}

export function obey(command: MenuCommand): void {
  if (command.name === 'go') go(hrefOf([command.path]));
  else if (command.name === 'open-database')
    openDatabase(command.file, command.create).catch(toastError);
  else if (command.name === 'back' || command.name === 'forward') history[command.name]();
  else dialog.set({ name: command.name });
}

export function useCommands(): void {
  useEffect(() => {
    const listen = ({ source, data }: MessageEvent<{ [COMMAND]?: MenuCommand } | null>): void => {
      const command = source === window ? data?.[COMMAND] : undefined;
      if (command) obey(command);
    };
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);

  const anywhere = { preventDefault: true, enableOnFormTags: true };
  useHotkeys('mod+k', () => obey({ name: 'palette' }), anywhere);
  useHotkeys('mod+comma', () => obey({ name: 'settings' }), anywhere);
  useHotkeys('n', () => obey({ name: 'new-run' }), { preventDefault: true });
  useHotkeys('?', () => obey({ name: 'shortcuts' }), { useKey: true, ignoreModifiers: true });
  useHotkeys(
    SCREENS.map((_, index) => `alt+${index + 1}`),
    (_, { keys }) =>
      obey({ name: 'go', path: SCREENS[Number(keys?.[0]) - 1]?.toLowerCase() ?? '' }),
    { preventDefault: true },
  );
  // A browser has these keys already.
  useHotkeys(
    'alt+left, alt+right',
    ({ key }) => obey({ name: key === 'ArrowLeft' ? 'back' : 'forward' }),
    { enabled: isDesktop },
  );
}
