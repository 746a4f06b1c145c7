import { useEffect, type ReactNode } from 'react';
import { explainError } from '../../service/api/issues';
import { createStore, useStore } from './store';

const SHOWN_MS = 4000;

const latest = createStore<{ readonly text: string } | null>(null);

export function toast(text: string): void {
  latest.set({ text });
}

export function toastError(error: unknown): void {
  toast(explainError(error));
}

export function Toast(): ReactNode {
  const shown = useStore(latest);
  useEffect(() => {
    const timer = setTimeout(() => latest.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return <div role="status">{shown && <p className="toast">{shown.text}</p>}</div>;
}
