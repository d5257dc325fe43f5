import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { TOOL_CALL_STATUSES, type ToolCallStatus } from 'toolcards';
import { sampleCards } from './fixtures/calls';
import { cardStatuses } from './fixtures/demo';
import { HANDLERS, LiveCall } from './fixtures/live-call';
import './welcome.css';

const MEANINGS: Record<ToolCallStatus, string> = {
  pending: 'The model is still writing the call.',
  approval_requested: 'Nothing runs until a person allows it, and what runs is what the card shows.',
  executing: 'The tool is running, in the browser or on your server.',
  completed: 'The result is one click away.',
  error: 'It threw, timed out or got bad arguments. The model is told why.',
  denied: 'A person said no. It never ran.',
  stopped: 'It was cancelled, or its turn was cut short.',
};

const DECISIONS = { onApprove: HANDLERS.onApprove, onReject: HANDLERS.onReject };

// The story is the top of the Welcome page, so it needs no place of its own in the sidebar.
export default { title: 'Welcome', tags: ['!dev'], parameters: { frame: { width: 920 } } } satisfies Meta;

export const Statuses: StoryObj = {
  render: () => (
    <div className="welcome">
      <div className="welcome-name">toolcards</div>
      <h1>
        Show what your agent does. <span>Ask before it matters.</span>
      </h1>
      <p>React cards for an AI agent’s tool calls, and the runtime that drives them.</p>
      <dl>
        {TOOL_CALL_STATUSES.map((status) => (
          <div key={status} className="welcome-status">
            <dt>{status}</dt>
            <dd className="welcome-meaning">{MEANINGS[status]}</dd>
            <dd className="welcome-card">
              <LiveCall card={{ ...sampleCards[status], ...DECISIONS }} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  ),
  async play({ canvasElement }) {
    await expect(cardStatuses(canvasElement)).toEqual([...TOOL_CALL_STATUSES]);
  },
};
