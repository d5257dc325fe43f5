import { expect, test } from 'vitest';
import { modules } from './source-program';
import { reportOf } from './types/report';
import { findUnexported } from './types/unexported';

// A locale's one export is a `ToolCardLabels`, which the main report has.
const reported = modules.filter(({ specifier }) => !specifier.includes('/locales/'));

// To accept a change: npx vitest run tests/release --update
test.each(reported)('the report of $specifier is up to date', async ({ specifier, source }) => {
  await expect(reportOf(source)).toMatchFileSnapshot(`api/${specifier.replaceAll('/', '-')}.txt`);
});

test('every type that a public type mentions is exported', () => {
  expect(findUnexported()).toEqual([]);
});
