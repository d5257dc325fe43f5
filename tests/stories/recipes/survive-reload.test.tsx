import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { App } from './reload-app';

test('a server renders the fallback', () => {
  expect(renderToString(<App />)).toContain('<p>Opening</p>');
});
