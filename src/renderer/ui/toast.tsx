import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { errorText } from './message';

const SHOWN_MS = 4000;

/** Each toast is a new object, so that repeating a text restarts its timer. */
const useToast = create<{ shown: { readonly text: string } | null }>(() => ({ shown: null }));

export function toast(text: string): void {
  useToast.setState({ shown: { text } });
}

export function toastError(error: unknown): void {
  toast(errorText(error));
}

export function Toast(): ReactNode {
  const { shown } = useToast();
  useEffect(() => {
    const timer = shown && setTimeout(() => useToast.setState({ shown: null }), SHOWN_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [shown]);
  return <div role="status">{shown && <p className="toast">{shown.text}</p>}</div>;
}
