import { expect, test } from 'vitest';
import { modules, RELEASED_TYPES } from './source-program';
import { findBreaks } from './types/find-breaks';
import { reportOf } from './types/report';
import { exportsOf, moduleAt } from './types/symbols';

// To accept an addition: npx vitest run tests/release --update
test.each(modules)('the report of $specifier is up to date', async ({ specifier, source }) => {
  await expect(reportOf(source)).toMatchFileSnapshot(`api/${specifier.replaceAll('/', '-')}.txt`);
});

const released = exportsOf(moduleAt(RELEASED_TYPES)).map(({ name, symbol }) => ({
  specifier: name.replaceAll('_', '/'),
  symbol,
}));

test.each(released)('$specifier keeps every type that was released', ({ specifier, symbol }) => {
  const entry = modules.find((module) => module.specifier === specifier);
  expect(entry, 'The entry point is gone.').toBeDefined();
  expect(findBreaks(exportsOf(symbol), exportsOf(moduleAt(entry!.source)))).toEqual([]);
});
