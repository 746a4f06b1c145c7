import type { KeyboardEvent } from 'react';

export const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

export function leaveOnEnter({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
  if (key === 'Enter' || key === 'Escape') currentTarget.blur();
}
