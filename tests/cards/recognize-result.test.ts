import { expect, test } from 'vitest';
import { recognizeResult } from '../../src/cards/recognize-result';
import { NO_SECRETS, secretsOf } from '../../src/core/values/secrets';

const PNG = 'data:image/png;base64,AAAA';
const RED = '\u001b[31mfailed';
const rows = (length) => Array.from({ length }, (_, id) => ({ id }));
const link = (uri) => ({ type: 'resource_link', uri, name: 'a' });

test.each([
  ['records', rows(2), ['table']],
  ['one record in a list', rows(1), undefined],
  ['nested records', [{ a: { b: 1 } }, { a: { b: 2 } }], undefined],
  ['a short table among fields', { rows: rows(3) }, undefined],
  ['a long table among fields', { rows: rows(11), count: 11 }, ['value', 'table']],
  ['colours', RED, ['log']],
  ['plain lines', 'a\nb', undefined],
  ['a command’s result', { stdout: RED, code: 1 }, ['value', 'log']],
  ['MCP blocks', ['Look', PNG, { uri: 'a:b', blob: PNG, _meta: 1 }], ['value', 'media', 'media', 'value']],
  ['a text resource', { uri: 'a:b', mimeType: 'application/json', text: '{}' }, ['code']],
  ['a search hit', { uri: 'a:b', text: 'Keys' }, undefined],
  ['a link to the web', link('https://example.com/a'), ['media']],
  ['a link that only the server can read', link('demo://a'), undefined],
  [
    'a getter that throws',
    Object.defineProperty({}, 'a', { enumerable: true, get: () => JSON.parse('') }),
    undefined,
  ],
])('%s', (_name, value, views) => {
  expect(recognizeResult(value, NO_SECRETS)?.map(({ view }) => view)).toEqual(views);
});

test.each([{ key: PNG }, { key: RED }, { key: rows(20) }, [PNG, ['key', 'abc']]].map((value) => [value]))(
  'a secret is not taken out of the place that masks it: %#',
  (value) => {
    expect(recognizeResult(value, secretsOf([value], ['key']))).toBeUndefined();
  },
);
