import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { ToolCallCard, ToolCallGroup, ToolCardProvider } from 'toolcards';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { CARDS } from '../every-card/cards';
import { button, card, refund, underEitherProvider } from '../every-card/harness';

const done = (id, name, args = {}) => ({ id, name, status: 'completed', arguments: args, result: 'ok' });
const groupTitle = () => document.querySelector('.tc-group-header .tc-title').textContent;
const inGroup = (tools, calls) => (
  <ToolCardProvider tools={tools}>
    <ToolCallGroup toolCalls={calls} />
  </ToolCardProvider>
);

underEitherProvider((start) => {
  test('cardTitle names the card in each status, and falls back where it gives nothing', async () => {
    const cardTitle = ({ status, args, result }) =>
      status === 'completed' ? `${result} ${args.amount}` : undefined;
    await start(refund({ displayName: 'Refund', cardTitle }));
    await expect.element(card('Refund')).toBeVisible();
    await button('Allow').click();
    await expect.element(card('Refunded 5000')).toBeVisible();
  });

  test('cardTitle is not called with invalid arguments', async () => {
    const cardTitle = vi.fn(() => 'Mine');
    await start(refund({ cardTitle, input: { amount: 'lots' } }));
    await expect.element(card('refund')).toHaveAttribute('data-status', 'error');
    expect(cardTitle).not.toHaveBeenCalled();
  });

  test('a cardTitle that throws leaves the name', async () => {
    await start(refund({ cardTitle: ({ args }) => args.missing.field }));
    await expect.element(card('refund').getByRole('button', { name: 'Allow' })).toBeVisible();
  });
});

test('groupTitle words its tool’s calls with their secrets masked, and one that throws leaves the name', async () => {
  const tools = [
    {
      name: 'read',
      sensitive: ['key'],
      groupTitle: ({ toolCalls }) => `Read ${toolCalls.map((call) => call.arguments.key)}`,
    },
    { name: 'run', displayName: 'Run', groupTitle: () => JSON.parse('{') },
  ];
  await render(inGroup(tools, [done('a', 'read', { key: 'abc-123' }), done('b', 'run'), done('c', 'run')]));
  expect(groupTitle()).toBe('Read ••••••••, Run ×2');
});

test('groupTitle gets no call of another tool that has the same display name', async () => {
  const tools = [
    {
      name: 'read_file',
      displayName: 'Read',
      groupTitle: ({ toolCalls }) => `Read ${toolCalls.length} file`,
    },
    { name: 'read_mail', displayName: 'Read' },
  ];
  await render(inGroup(tools, [done('a', 'read_file'), done('b', 'read_mail')]));
  expect(groupTitle()).toBe('Read 1 file, Read');
});

describe('a server’s HTML of a group has its titles and custom results, and hydration changes nothing', () => {
  const tools = [
    { name: 'read_logs', displayName: 'Read logs' },
    { name: 'get_weather', cardTitle: () => 'Weather', renderResult: () => <p>Sunny</p> },
  ];
  const calls = [
    done('a', 'read_logs'),
    done('b', 'read_logs'),
    done('c', 'get_weather'),
    done('d', 'get_weather'),
  ];
  function drawWithProps(call) {
    const { name: _name, ...fields } = tools.find(({ name }) => name === call.name);
    return <ToolCallCard toolCall={call} {...fields} />;
  }

  test.each([
    ...Object.entries(CARDS).map(([name, { props }]) => [`the ${name} card`, { ...props, tools }, undefined]),
    ['cards that get their tool’s fields as props', {}, drawWithProps],
  ])('%s', async (_name, props, draw) => {
    const hydrated = Promise.withResolvers();
    const app = (
      <StrictMode>
        <ToolCardProvider {...props}>
          <ToolCallGroup toolCalls={calls} ref={(element) => hydrated.resolve(element)}>
            {draw}
          </ToolCallGroup>
        </ToolCardProvider>
      </StrictMode>
    );
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(app);
    const look = () => ({
      html: container.innerHTML,
      boxes: [...container.querySelectorAll('*')].map((each) => each.getBoundingClientRect().toJSON()),
    });
    const served = look();
    expect(groupTitle()).toBe('Read logs ×2');
    expect(container.textContent.match(/Weather.*?Sunny/g)).toHaveLength(2);

    const onRecoverableError = vi.fn();
    const root = hydrateRoot(container, app, { onRecoverableError });
    onTestFinished(() => (root.unmount(), container.remove()));
    await hydrated.promise;
    await new Promise(requestAnimationFrame);
    expect(look()).toEqual(served);
    expect(onRecoverableError).not.toHaveBeenCalled();
  });
});
