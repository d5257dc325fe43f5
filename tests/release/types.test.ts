import { expect, test } from 'vitest';
import { modules } from './source-program';
import { reportOf } from './types/report';
import { findUnexported } from './types/unexported';

// The one export of a locale, or of a set of icons, has a type that the main report has.
const reported = modules.filter(({ specifier }) => !/locales|lucide/.test(specifier));

// To accept a change: npx vitest run tests/release --update
test.each(reported)('the report of $specifier is up to date', async ({ specifier, source }) => {
  await expect(reportOf(source)).toMatchFileSnapshot(`api/${specifier.replaceAll('/', '-')}.txt`);
});

test('every type that a public type mentions is exported', () => {
  expect(findUnexported()).toEqual([]);
});
