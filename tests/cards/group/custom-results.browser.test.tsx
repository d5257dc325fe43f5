import { useState } from 'react';
import { AgentProvider, ToolCallGroup, ToolCallView } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';

const call = (name, status = 'completed') => ({ id: name, name, status, arguments: {} });
const header = page.getByRole('button', { name: /tool calls/ });
const cards = () =>
  page
    .getByRole('button', { name: /Done|Running/ })
    .elements()
    .filter((found) => found.closest('.tc-card'));
const heightBelowHeader = () =>
  document.querySelector('.tc-group').offsetHeight - header.element().offsetHeight;
const Nothing = () => null;

const group = (mine, toolCalls, props = {}) => (
  <AgentProvider transport={scriptedTransport([])} builtinToolMeta={{ mine }}>
    <ToolCallGroup toolCalls={toolCalls} {...props} />
  </AgentProvider>
);

test.each([
  ['render', { render: () => <p>Sunny</p> }, 'completed', {}],
  ['renderResult', { renderResult: () => <p>Sunny</p> }, 'completed', {}],
  ['renderStreaming', { renderStreaming: () => <p>Sunny</p> }, 'pending', {}],
  [
    'a view that the app draws',
    { render: () => <p>Sunny</p> },
    'completed',
    { children: (each) => <ToolCallView toolCall={each} /> },
  ],
])('a folded group shows the work of %s, and no default card', async (_name, meta, status, props) => {
  await render(group(meta, [call('plain'), call('other'), call('mine', status)], props));
  await expect.element(header).toHaveTextContent('2 tool calls');
  await expect.element(page.getByText('Sunny')).toBeVisible();
  expect(page.getByText('Sunny').element().closest('.tc-group-row')).toBeNull();
  expect(cards()).toHaveLength(meta.renderResult ? 1 : 0);
});

test.each([null, undefined, false])(
  'a render that returns %s gives a card that does not fold',
  async (nothing) => {
    await render(group({ render: () => nothing }, [call('plain'), call('other'), call('mine')]));
    await expect.element(header).toHaveTextContent('2 tool calls');
    expect(cards()).toHaveLength(1);
  },
);

test('a tool with a renderer folds if it sets `display` to auto', async () => {
  await render(group({ render: () => <p>Sunny</p>, display: 'auto' }, [call('plain'), call('mine')]));
  await expect.element(header).toHaveTextContent('2 tool calls');
  expect(heightBelowHeader()).toBe(0);
  await header.click();
  await expect.element(page.getByText('Sunny')).toBeVisible();
});

test.each([
  ['an empty fragment', () => <></>],
  ['a component that returns null', () => <Nothing />],
])('%s leaves no frame and no gap', async (_name, draw) => {
  await render(group({ render: draw }, [call('a'), call('b'), call('mine')]));
  await expect.element(header).toHaveTextContent(/2 tool calls.*2 done/);
  expect(heightBelowHeader()).toBe(0);
});

test('a renderer that begins to draw by itself comes into view', async () => {
  const control = {};
  function Late() {
    const [text, setText] = useState();
    Object.assign(control, { setText });
    return text && <p>{text}</p>;
  }
  await render(group({ render: () => <Late /> }, [call('a'), call('b'), call('mine')]));
  await expect.element(header).toHaveTextContent('2 tool calls');
  control.setText('Sunny');
  await expect.element(page.getByText('Sunny')).toBeVisible();
  await expect.element(page.getByRole('group', { name: '3 tool calls' })).toBeVisible();
});
