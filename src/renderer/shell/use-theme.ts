import { useLayoutEffect, useSyncExternalStore } from 'react';
import { usePreference } from '../ui/use-preference';

export const THEMES = ['system', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];

const systemDark = matchMedia('(prefers-color-scheme: dark)');

function watchSystem(onChange: () => void): () => void {
  systemDark.addEventListener('change', onChange);
  return () => systemDark.removeEventListener('change', onChange);
}

export function useTheme(): {
  theme: Theme;
  setTheme: (theme: Theme) => void;
  other: 'light' | 'dark';
} {
  const [theme, setTheme] = usePreference('theme', THEMES, 'system');
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
  }, [theme]);
  const isSystemDark = useSyncExternalStore(watchSystem, () => systemDark.matches);
  const isDark = theme === 'system' ? isSystemDark : theme === 'dark';
  return { theme, setTheme, other: isDark ? 'light' : 'dark' };
}
