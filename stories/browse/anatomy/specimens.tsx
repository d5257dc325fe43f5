import { IconSearch } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { CodeView, DiffView, ExactText, ToolCallCard } from 'toolcards';
import { sampleCards } from '../../fixtures/calls';
import { AT_WORK } from '../gallery/at-work';
import { callIn, invite } from '../samples';

// A button shows only where it has a handler.
const ignore = (): void => {};
const HANDLERS = { onApprove: ignore, onReject: ignore, onAnswer: ignore, onCancel: ignore, onRetry: ignore };

/** No one status has every part. Each part is called out where it first appears. */
export function Specimens(): ReactElement {
  return (
    <>
      <ToolCallCard {...sampleCards.approval_requested} {...HANDLERS} open />
      <ToolCallCard {...sampleCards.executing} {...HANDLERS} />
      <ToolCallCard {...sampleCards.error} {...HANDLERS} />
      <ToolCallCard {...sampleCards.stopped} {...HANDLERS} />
      <ToolCallCard
        toolCall={{
          id: 'call_search',
          name: 'search_knowledge_base',
          status: 'completed',
          arguments: {},
          sources: [
            { title: 'Rotating keys', sourceUrl: 'https://docs.example.com/keys' },
            { title: 'Authentication', sourceUrl: 'https://docs.example.com/auth' },
          ],
        }}
        displayName="Search docs"
        icon={IconSearch}
        open
      />
      <ToolCallCard
        toolCall={{ id: 'call_find', name: 'find_file', status: 'completed', arguments: {} }}
        displayName="Find file"
      >
        <ExactText>{'invoice\u202efdp.exe'}</ExactText>
      </ToolCallCard>
      <ToolCallCard
        toolCall={{
          ...callIn('executing', invite),
          ...AT_WORK['Sub-calls'],
          ...AT_WORK.Output,
          ...AT_WORK.Question,
        }}
        {...invite.display}
        {...HANDLERS}
      />
      <ToolCallCard
        toolCall={{ id: 'call_edit', name: 'edit_file', status: 'completed', arguments: {} }}
        displayName="Edit file"
      >
        <div style={{ display: 'grid', gap: 8 }}>
          <CodeView code="const retries = 3;" language="ts" />
          <DiffView before={'const retries = 3;\n'} after={'const retries = 5;\n'} path="config.ts" />
        </div>
      </ToolCallCard>
    </>
  );
}
