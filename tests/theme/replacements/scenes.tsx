import {
  AgentChat,
  AgentPanel,
  AgentProvider,
  AgentThreadHistory,
  CodeView,
  DiffView,
  LogView,
  MarkdownView,
  MediaView,
  PlanView,
  QuestionView,
  StatusHeader,
  TableView,
  ToolCallGroup,
  ToolCallView,
  ToolCardRoot,
  ToolCardTheme,
  ValueView,
} from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { expect, onTestFinished } from 'vitest';
import { render } from 'vitest-browser-react';
import { commands, page, userEvent } from 'vitest/browser';
import { memoryThreads, pastThread } from '../../../stories/chat/threads/memory-threads';
import { RELEASE } from '../../../stories/fixtures/questions';
import { CHART, slowQueries } from '../../../stories/fixtures/views';
import { card, EveryCard } from '../../cards/tool-call-card-harness';

const button = (name) => page.getByRole('button', { name }).first();
const lines = (count) => Array.from({ length: count }, (_, index) => `line ${index}`).join('\n');
const FAR = 'https://files.a-rather-long-name-for-a-host.storage.example.com';
const FORM = {
  type: 'object',
  properties: { release: RELEASE.schema, line: { enum: lines(20).split('\n') }, note: { type: 'string' } },
};
const read = (id) => ({ id, name: 'read', status: 'completed', arguments: {}, allowedByPerson: true });

const chat = (children, script = [], threads = undefined) => (
  <AgentProvider transport={scriptedTransport(script)} threads={threads}>
    {children}
  </AgentProvider>
);

async function attach(frame) {
  const picture = await (await fetch(CHART)).blob();
  await userEvent.upload(frame.querySelector('input[type=file]'), [
    new File(['Notes'], 'the-notes-of-the-quarterly-meeting-with-the-bank.txt', { type: 'text/plain' }),
    new File([picture], 'chart.png', { type: 'image/png' }),
  ]);
  await expect.element(button('Remove chart.png')).toBeVisible();
}

async function send(text) {
  await page.getByRole('textbox').fill(text);
  await button('Send').click();
}

/** Between them these draw every button, icon and part. `reach` brings out those that come only on a press. */
export const SCENES = {
  values: {
    draw: () => (
      <>
        <ValueView
          sensitive={['token', 'key']}
          value={{ account: 'The account of the finance team in Lisbon', token: 'hunter2', key: 'hunter3' }}
        />
        <ValueView value="A plain text, which is long enough to reach the two buttons beside it." />
        <ValueView label="Result" value={{ text: 'word '.repeat(3000), deep: { a: { b: 1 } } }} />
        <ValueView label="Rows" value={slowQueries(2)} />
      </>
    ),
    reach: () => button('Reveal token').click(),
  },
  code: {
    draw: () => (
      <>
        <CodeView title="notes.txt" code={lines(2000)} />
        <CodeView code={lines(20)} />
        <DiffView path="prices.ts" before={lines(30)} after={`${lines(30)}\nlast`} />
      </>
    ),
  },
  log: {
    draw: () => (
      <>
        <LogView command="npm test" text={lines(80)} />
        <CodeView title="long.txt" code={'x'.repeat(30_000)} />
      </>
    ),
    async reach() {
      await button(/earlier lines/).click();
      await expect.element(button('Go to the end')).toBeVisible();
    },
  },
  data: {
    draw: () => (
      <>
        <TableView rows={slowQueries(60)} />
        <MediaView mediaType="image/png" url={`${FAR}/chart.png`} />
        <MediaView mediaType="application/pdf" url={`${FAR}/report.pdf`} name="report.pdf" />
        <PlanView steps={['done', 'active', 'todo'].map((status) => ({ title: 'Look', status }))} />
        <MarkdownView text={`See ![a chart](${FAR}/chart.png).`} />
      </>
    ),
  },
  enlarged: {
    draw: () => <MediaView mediaType="image/png" url={CHART} name="chart.png" />,
    async reach() {
      await button('Enlarge').click();
      await userEvent.keyboard('{Tab}');
      await expect.element(page.getByRole('tooltip')).toBeInTheDocument();
    },
  },
  forms: {
    draw: () => <QuestionView question={{ message: 'Which?', schema: FORM }} onAnswer={() => {}} />,
    reach: () => page.getByRole('radio').first().click(),
  },
  welcome: {
    draw: () =>
      chat(
        <AgentChat
          attachments
          onClose={() => {}}
          branding={{
            examplePrompts: ['Hello', 'Which of our invoices are overdue by more than a month, and why?'],
          }}
        />,
      ),
    reach: attach,
  },
  conversation: {
    draw: () =>
      chat(<AgentChat attachments style={{ height: 520 }} />, [
        { reasoning: 'Hm.', text: 'Two are late.' },
        `~~~\n${lines(14)}\n~~~`,
        () => new Promise(() => {}),
      ]),
    async reach(frame) {
      await attach(frame);
      for (const text of ['First', 'Second', 'Third']) {
        await expect.element(button('Stop')).not.toBeInTheDocument();
        await send(text);
      }
      await expect.element(button('Enlarge')).toBeInTheDocument();
      const log = frame.querySelector('[role=log]');
      await expect
        .poll(() => {
          log.dispatchEvent(new WheelEvent('wheel', { deltaY: -1 }));
          log.scrollTop = 0;
          return log.scrollTop === 0 && button('Scroll to the latest').query();
        })
        .toBeTruthy();
    },
  },
  threads: {
    draw: () =>
      chat(
        <div style={{ height: 260 }}>
          <AgentThreadHistory />
        </div>,
        [],
        memoryThreads([
          pastThread('Has Globex paid yet?', 'No.', 1),
          pastThread('Why was the December invoice for Umbrella higher than usual?', 'Seats.', 50),
        ]),
      ),
    reach: () => button(/^Delete Why/).click(),
  },
  panel: {
    draw: () =>
      chat(
        <div style={{ height: 300, contain: 'layout' }}>
          <AgentPanel open onClose={() => {}} />
        </div>,
        [],
        memoryThreads([pastThread('Has Globex paid yet?', 'No.', 1)]),
      ),
    async reach() {
      await button('Chat history').click();
      await expect.element(button(/^Has Globex/)).toBeVisible();
    },
  },
  cards: {
    draw: () => (
      <>
        <EveryCard />
        <ToolCardRoot toolCall={read('a')}>
          <StatusHeader actions={<a href="#trace">Trace</a>} />
        </ToolCardRoot>
        {card('executing', { defaultOpen: true }, { subCalls: [read('a')] })}
        {chat(<ToolCallView toolCall={read('a')} />)}
        <ToolCallGroup open toolCalls={['a', 'b', 'c'].map(read)} />
      </>
    ),
    reach: () => expect.element(button('Enlarge')).toBeVisible(),
  },
};

export function addSheet(css) {
  const sheet = document.head.appendChild(
    Object.assign(document.createElement('style'), { textContent: css }),
  );
  onTestFinished(() => sheet.remove());
}

/** Draws a scene under a theme, at a phone's width, and gives its frame to `look`. */
export async function visit(name, theme, look, width = 360) {
  const { draw, reach } = SCENES[name];
  await commands.emulateMedia({ reducedMotion: 'reduce' });
  const view = await render(
    <ToolCardTheme {...theme}>
      <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16, width, padding: 16 }}>
        {draw()}
      </div>
    </ToolCardTheme>,
  );
  const frame = view.container.firstElementChild.firstElementChild;
  try {
    await reach?.(frame);
    await commands.parkPointer();
    return await look(frame);
  } finally {
    await view.unmount();
    await commands.emulateMedia({});
  }
}
