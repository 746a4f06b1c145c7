import { Component, type ReactNode } from 'react';
import { Problem } from './notices';

interface Props {
  /** Shown in place of the error. */
  readonly fallback?: ReactNode;
  readonly onError?: () => void;
  readonly children: ReactNode;
}

/** An error boundary, so that an error in one view does not blank the window. */
export class Boundary extends Component<Props, { error: unknown }> {
  override state: { error: unknown } = { error: null };

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override componentDidCatch(): void {
    this.props.onError?.();
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? (this.props.fallback ?? <Problem error={error} />) : this.props.children;
  }
}
