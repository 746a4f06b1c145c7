import { Moon, Sun } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { usePreference } from './use-preference';

export function ThemeSwitch(): ReactNode {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const [theme, setTheme] = usePreference('theme', ['light', 'dark'], system);
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme;
  }, [theme]);

  const other = theme === 'dark' ? 'light' : 'dark';
  const title = `Use the ${other} theme`;
  return (
    <button
      type="button"
      className="button quiet"
      title={title}
      aria-label={title}
      onClick={() => setTheme(other)}
    >
      {theme === 'dark' ? <Sun /> : <Moon />}
    </button>
  );
}
