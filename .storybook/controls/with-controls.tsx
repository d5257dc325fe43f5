import type { Decorator } from '@storybook/react';
import { Component, type ReactNode } from 'react';

interface BoundaryProps {
  /** The values that a visitor has changed, as text. */
  changes: string;
  children: ReactNode;
}

interface BoundaryState {
  changes?: string;
  error?: Error;
}

/** The JSON editor can make props that the types forbid. An error under the story's own props is passed on. */
class ControlsBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: Error): BoundaryState {
    return { error };
  }

  static getDerivedStateFromProps({ changes }: BoundaryProps, state: BoundaryState): BoundaryState | null {
    return changes === state.changes ? null : { changes, error: undefined };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    if (!this.props.changes) throw this.state.error;
    return (
      <p role="alert" className="controls-refused">
        These values do not fit the props’ types. Change them, or reset the controls.
      </p>
    );
  }
}

/** Keeps a story alive under any value of its controls, and mounts it anew when a `default…` prop changes. */
export const withControls: Decorator = (Story, { unmappedArgs, initialArgs }) => {
  const args = unmappedArgs as Record<string, unknown>;
  const changed = Object.keys({ ...initialArgs, ...args }).filter((name) => args[name] !== initialArgs[name]);
  const describe = (names: string[]): string => names.map((name) => name + JSON.stringify(args[name])).join();
  return (
    <ControlsBoundary
      key={describe(changed.filter((name) => name.startsWith('default')))}
      changes={describe(changed)}
    >
      <Story />
    </ControlsBoundary>
  );
};
