import { Profiler } from 'react';
import { ToolCallCard, ToolCallView, useAgentChat } from 'toolcards';
import { expect, onTestFinished, test, vi } from 'vitest';
import { callsOf, text } from '../core/harness';
import { mount } from './harness';

const CARDS = 1000;

test('among 1,000 cards, a changed call renders its own, and streamed text renders none', async () => {
  const rendered = new Set();
  const onRender = (id) => rendered.add(id);
  // A Profiler also reports when its own parent renders, so it stands inside the view, around the card.
  const card = (props) => (
    <Profiler id={props.toolCall.id} onRender={onRender}>
      <ToolCallCard {...props} />
    </Profiler>
  );
  function Log() {
    const { messages } = useAgentChat();
    return (
      // Hidden, since drawing 1,000 spinners would take most of the test's time.
      <main hidden>
        {callsOf(messages).map((call) => (
          <ToolCallView key={call.id} toolCall={call} />
        ))}
        <p>{messages[1]?.content}</p>
      </main>
    );
  }
  // A running card's clock would otherwise tick.
  const now = vi.spyOn(Date, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const app = await mount(() => ({ card }), <Log />);
  const untilShown = (holds) => vi.waitUntil(() => holds(app.screen.container), { timeout: 100_000 });

  for (let index = 0; index < CARDS; index++) {
    if (index % 100 === 0) app.respond({ type: 'step' });
    app.respond({ type: 'tool_call', id: `call-${index}`, name: 'find', input: { index }, runsOn: 'server' });
  }
  await untilShown((page) => page.querySelectorAll('.tc-card').length === CARDS);
  expect(rendered.size).toBe(CARDS);

  rendered.clear();
  app.respond({ type: 'tool_result', id: 'call-500', result: 'found' });
  await untilShown((page) => page.querySelector('.tc-card[data-status=completed]'));
  expect([...rendered]).toEqual(['call-500']);

  rendered.clear();
  for (const word of ['One', ' two', ' three']) {
    app.respond(text(word));
    await untilShown((page) => page.querySelector('main > p').textContent.endsWith(word));
  }
  expect([...rendered]).toEqual([]);
}, 120_000);
