/**
 * @typedef {{ passed: number, failed: string[], skipped: number, report?: string }} Tally
 * @typedef {{ name: string, status: string, assertionResults: { fullName: string, status: string }[] }} FileResult
 */

/** @param {string} name @param {boolean} succeeded @returns {Tally} */
export function tallyCheck(name, succeeded) {
  return { passed: succeeded ? 1 : 0, failed: succeeded ? [] : [name], skipped: 0 };
}

/**
 * Counts a Vitest run. A file that did not load, or an error outside any test, is a failure too.
 * @param {string} name @param {FileResult[]} files @param {boolean} succeeded @returns {Tally}
 */
export function tallyRun(name, files, succeeded) {
  const tally = sum(
    files.map((file) => {
      const tests = file.assertionResults;
      const passed = tests.filter(({ status }) => status === 'passed').length;
      const failed = tests
        .filter(({ status }) => status === 'failed')
        .map((test) => `${file.name} > ${test.fullName}`);
      const skipped = tests.length - passed - failed.length;
      return {
        passed,
        failed: failed.length === 0 && file.status === 'failed' ? [file.name] : failed,
        skipped,
      };
    }),
  );
  return succeeded || tally.failed.length > 0
    ? tally
    : { ...tally, failed: [`${name}: an error outside any test`] };
}

/** @param {Tally[]} tallies @returns {Tally} */
export function sum(tallies) {
  return {
    passed: tallies.reduce((total, { passed }) => total + passed, 0),
    failed: tallies.flatMap(({ failed }) => failed),
    skipped: tallies.reduce((total, { skipped }) => total + skipped, 0),
  };
}
