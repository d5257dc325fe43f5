import { renderToStaticMarkup } from 'react-dom/server';
import { ToolCallCard, ToolCardTheme } from 'toolcards';
import german from 'toolcards/locales/de';
import { expect, test, vi } from 'vitest';
import { sentencesFrom } from '../../../src/core/sentences';
import { ERROR_LABELS } from '../../../src/theme/labels/errors';
import { translateError } from '../../../src/theme/labels/translate-error';
import { callEvent, FINISH, makeTool, setUp } from '../../core/harness';

test('a timeout reads German on the card, and English for the model', async () => {
  const chat = setUp({ tools: [makeTool('slow', { timeoutMs: 10, execute: () => new Promise(() => {}) })] });
  await chat.send();
  await chat.respond(callEvent('a', 'slow'), FINISH);
  await vi.waitUntil(() => chat.requests.length === 2);
  const html = renderToStaticMarkup(
    <ToolCardTheme labels={german}>
      <ToolCallCard toolCall={chat.calls()[0]} />
    </ToolCardTheme>,
  );
  expect(html).toContain('Zeitüberschreitung nach 0,01 s. Der Aufruf hat möglicherweise schon gewirkt.');
  expect(chat.answers()[0].output).toContain('Timed out after 0.01 s. It may have taken effect.');
});

const ownMessage = (name, values) => sentencesFrom(ERROR_LABELS)(name, values).message;

test.each(Object.keys(ERROR_LABELS))('%s is translated, with its values and its cause', (name) => {
  const values = {
    seconds: 3,
    count: 7,
    size: '2 MB',
    type: 'text/csv',
    accept: 'image/*',
    status: 503,
    name: 'files.read',
    names: 'a, b',
    url: 'http://a.test:80/api',
  };
  const expected = german.errors[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
  expect(translateError(ownMessage(name, values), german)).toBe(expected);
  expect(translateError(ownMessage(name, { ...values, cause: 'As sent.' }), german)).toBe(
    `${expected.slice(0, -1)}: As sent.`,
  );
});

test("advice after a server's words is translated", () => {
  expect(translateError('The server answered HTTP 429: Slow down. Try again in 20 s.', german)).toBe(
    'Der Server antwortete mit HTTP 429: Slow down. Versuchen Sie es in 20 s erneut.',
  );
});

test("a tool's own words stay as they are", () => {
  expect(translateError('Timed out after lunch.', german)).toBe('Timed out after lunch.');
  expect(translateError('Socket closed. It may have taken effect.', german)).toBe(
    `Socket closed. ${german.errors.mayHaveTakenEffect}`,
  );
});
