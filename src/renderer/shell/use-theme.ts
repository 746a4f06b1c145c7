import { useLayoutEffect } from 'react';
import { usePreference } from '../parts/use-preference';

export const THEMES = ['system', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];

export function useTheme(): {
  theme: Theme;
  setTheme: (theme: Theme) => void;
  other: 'light' | 'dark';
} {
  const [theme, setTheme] = usePreference('theme', THEMES, 'system');
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme === 'system' ? '' : theme;
  }, [theme]);
  const isDark =
    theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';
  return { theme, setTheme, other: isDark ? 'light' : 'dark' };
}
