import { ThreadPrimitive, useAuiState } from '@assistant-ui/react';
import type { ReactElement } from 'react';
import { AssistantMessage, Composer, UserMessage } from './parts';

function Message(): ReactElement {
  return useAuiState(({ message }) => message.role) === 'user' ? <UserMessage /> : <AssistantMessage />;
}

/** As in assistant-ui's template, every message is mounted and `content-visibility` skips those out of view. */
export function Thread(): ReactElement {
  return (
    <ThreadPrimitive.Root className="aui-thread">
      <ThreadPrimitive.Viewport turnAnchor="top" className="aui-viewport">
        <div className="aui-messages">
          <ThreadPrimitive.Messages>{() => <Message />}</ThreadPrimitive.Messages>
        </div>
        <ThreadPrimitive.ViewportFooter className="aui-footer">
          <Composer />
        </ThreadPrimitive.ViewportFooter>
      </ThreadPrimitive.Viewport>
    </ThreadPrimitive.Root>
  );
}
