/** What crosses the preload bridge. This message carries the port over which the API is called. */
export const CONNECT = 'prism:connect';

/** `COMMAND` carries menu commands to the page. `REFRESH_MENU`, from the page, asks for the menu to be rebuilt. */
export const COMMAND = 'prism:command';
export const REFRESH_MENU = 'prism:refresh-menu';

/** What the desktop app has to tell the user, such as a crash. A second line gives details. */
export const NOTICE = 'prism:notice';

export type MenuCommand =
  | { readonly name: 'go'; readonly path: string }
  | { readonly name: 'open-database'; readonly file: string; readonly create: boolean }
  | { readonly name: 'new-run' | 'palette' | 'settings' | 'shortcuts' | 'back' | 'forward' };

/** The screens, in the order of the top bar and the menu. */
export const SCREENS = ['Runs', 'Replay', 'Review', 'Compare', 'Prompts', 'Tasks'] as const;
