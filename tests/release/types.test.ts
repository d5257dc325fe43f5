import { expect, test } from 'vitest';
import { modules } from './source-program';
import { reportOf } from './types/report';
import { findUnexported } from './types/unexported';

// To accept a change: npx vitest run tests/release --update
test.each(modules)('the report of $specifier is up to date', async ({ specifier, source }) => {
  await expect(reportOf(source)).toMatchFileSnapshot(`api/${specifier.replaceAll('/', '-')}.txt`);
});

test('every type that a public type mentions is exported', () => {
  expect(findUnexported()).toEqual([]);
});
