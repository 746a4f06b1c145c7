import type { KeyboardEvent } from 'react';

export const MOD = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

export function leaveOnEnter({
  key,
  currentTarget,
  nativeEvent,
}: KeyboardEvent<HTMLInputElement>): void {
  // An input method, such as for Japanese, takes these keys to end a word.
  if (nativeEvent.isComposing) return;
  if (key === 'Enter' || key === 'Escape') currentTarget.blur();
}
