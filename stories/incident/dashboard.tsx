import type { ReactElement, ReactNode } from 'react';
import { IS_VISITOR } from '../../.storybook/visitor';
import './dashboard.css';

/** A screenshot shows the whole investigation, whatever the window's height. */
const SHOT = { height: 1040 };

const SERVICES = [
  { name: 'checkout', latencyMs: 912, isSlow: true },
  { name: 'cart', latencyMs: 640, isSlow: true },
  { name: 'payments', latencyMs: 118 },
  { name: 'search', latencyMs: 74 },
  { name: 'accounts', latencyMs: 41 },
];

interface DashboardProps {
  isCopilotOpen: boolean;
  onCopilot: () => void;
  children: ReactNode;
}

/** The app beside the panel. Its frame holds the drawer, which would otherwise take the side of the window. */
export function Dashboard({ isCopilotOpen, onCopilot, children }: DashboardProps): ReactElement {
  return (
    <div className="dashboard tc-scope" style={IS_VISITOR ? undefined : SHOT}>
      <div className="dashboard-page">
        <div className="dashboard-bar">
          <b>Latency at 09:30</b>
          <button type="button" aria-expanded={isCopilotOpen} onClick={onCopilot}>
            Ops copilot
          </button>
        </div>
        {SERVICES.map(({ name, latencyMs, isSlow }) => (
          <div key={name} className="dashboard-service" data-slow={isSlow}>
            <span>{name}</span>
            <span>{latencyMs} ms</span>
            <span style={{ width: `${latencyMs / 10}%` }} />
          </div>
        ))}
      </div>
      {children}
    </div>
  );
}
