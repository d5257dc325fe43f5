import type { ReactElement } from 'react';
import { AgentTranscript } from 'toolcards';
import { redactMessages } from 'toolcards/core';
import { messagesFromUIMessages } from 'toolcards/transports';
import 'toolcards/styles.css';
import { loadRun } from './runs';

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  const messages = messagesFromUIMessages(await loadRun((await params).id));
  return <AgentTranscript messages={redactMessages(messages, { deploy: ['token'] })} />;
}
