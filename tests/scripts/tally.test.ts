import { expect, test } from 'vitest';
import { tallyRun } from '../../scripts/lib/tally.js';

const file = (status: string, ...tests: string[]) => ({
  name: 'a.test.ts',
  status,
  assertionResults: tests.map((result) => ({ fullName: 'case', status: result })),
});

test('each test counts once, and a skipped one does not pass', () => {
  expect(tallyRun('run', [file('failed', 'passed', 'failed', 'skipped')], false)).toEqual({
    passed: 1,
    failed: ['a.test.ts > case'],
    skipped: 1,
  });
});

test('a file that does not load is a failure', () => {
  expect(tallyRun('run', [file('failed')], false).failed).toEqual(['a.test.ts']);
});

test('a run that fails outside its tests is a failure', () => {
  expect(tallyRun('run', [file('passed', 'passed')], false).failed).toEqual([
    'run: an error outside any test',
  ]);
});
