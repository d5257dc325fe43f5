import type { Meta, StoryObj } from '@storybook/react';
import { useEffect, useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { TOOL_CALL_STATUSES, ToolCallCard, type ToolCallDisplay, type ToolCallStatus } from 'toolcards';
import { sampleCards } from './fixtures/calls';
import { cardStatuses } from './fixtures/demo';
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

/** Shows a visitor's decision for a moment, then goes back to the status that its row is about. */
function SampleCard({ status }: { status: ToolCallStatus }): ReactElement {
  const [outcome, setOutcome] = useState<Partial<ToolCallDisplay>>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), 2500);
    return () => clearTimeout(timer);
  }, [outcome]);
  const card = sampleCards[status];
  return (
    <ToolCallCard
      {...card}
      toolCall={{ ...card.toolCall, ...outcome }}
      onApprove={() => setOutcome({ status: 'completed', result: 'Invitation sent' })}
      onReject={() => setOutcome({ status: 'denied' })}
    />
  );
}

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
              <SampleCard status={status} />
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
