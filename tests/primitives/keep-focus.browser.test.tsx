import { StrictMode } from 'react';
import { AgentProvider, ToolCallCard, ToolCallGroup, ToolCardRoot, StatusHeader } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';

const call = (id, status) => ({ id, name: id, status, arguments: {} });

function shadowContainer() {
  const host = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => host.remove());
  return host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div'));
}

const group = (draw, status) => (
  <AgentProvider transport={scriptedTransport([])} builtinToolMeta={{ a: { render: draw } }}>
    <ToolCallGroup
      toolCalls={[call('a', status), call('b', 'completed'), call('c', 'completed')]}
      onApprove={() => {}}
    />
  </AgentProvider>
);

describe.each([
  ['the document', () => undefined],
  ['a shadow root', shadowContainer],
])('under StrictMode in %s', (_name, makeContainer) => {
  async function focusAllow(draw) {
    const strict = (status) => <StrictMode>{draw(status)}</StrictMode>;
    const { container, rerender } = await render(strict('approval_requested'), {
      container: makeContainer(),
    });
    [...container.querySelectorAll('button')].find((button) => button.textContent === 'Allow').focus();
    return {
      show: (status) => rerender(strict(status)),
      focused: () => container.getRootNode().activeElement,
    };
  }

  test('the focus follows a call from Allow to the header to what its render draws', async () => {
    const { show, focused } = await focusAllow((status) =>
      group((props) => props.status === 'completed' && <p>Mine</p>, status),
    );
    await userEvent.keyboard('{Enter}');
    await show('executing');
    expect(focused().matches('.tc-card > .tc-header')).toBe(true);
    await show('completed');
    expect([focused().className, focused().textContent]).toEqual(['tc-view', 'Mine']);
  });

  test('a call that draws nothing any more keeps the place of the focus', async () => {
    const { show, focused } = await focusAllow((status) =>
      group((props) => props.status === 'completed' && <></>, status),
    );
    await show('completed');
    await expect.poll(() => focused()?.matches('.tc-view')).toBe(true);
  });

  test('a card’s header takes the focus from a button of the app’s own', async () => {
    const { show, focused } = await focusAllow((status) => (
      <ToolCardRoot status={status}>
        <StatusHeader status={status} title="Mine" />
        {status === 'approval_requested' && <button>Allow</button>}
      </ToolCardRoot>
    ));
    await show('denied');
    expect(focused().matches('.tc-header')).toBe(true);
  });

  test('a control that takes the focus as it appears keeps it', async () => {
    const { show, focused } = await focusAllow((status) => (
      <ToolCallCard toolCall={call('a', status)} onApprove={() => {}}>
        {status === 'denied' && <input aria-label="Why" ref={(input) => input?.focus()} />}
      </ToolCallCard>
    ));
    await show('denied');
    expect(focused().localName).toBe('input');
  });
});
