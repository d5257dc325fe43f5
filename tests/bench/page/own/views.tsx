import type { ReactElement } from 'react';
import { CodeView, DiffView, TableView } from 'toolcards';
import { check } from '../check';
import { MARK, received, row } from '../inputs';
import { until } from '../pace';
import type { Scenario } from '../scenario';
import { Screen } from '../screen';
import { codeOf, count, textOf } from '../texts';

const FUNCTION_LINES = 10;
const HUNKS_PER_FILE = 5;

/** Changes a line of every third function, adds one to every seventh, and drops every twentieth function. */
function edited(index: number): string {
  if (index % 20 === 19) return '';
  const code = index % 3 === 0 ? codeOf(index).replace('client.get(', 'client.getWithRetry(') : codeOf(index);
  return index % 7 === 0 ? code.replace('  if (', `  log.debug('Asked depot ${index}.');\n  if (`) : code;
}

/** Ten lines of a patch, or thirteen where a file begins. */
function hunkOf(index: number): string {
  const path = `src/depots/depot-${index / HUNKS_PER_FILE}.ts`;
  const head =
    index % HUNKS_PER_FILE === 0 ? `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n` : '';
  const first = 1 + 40 * (index % HUNKS_PER_FILE);
  const body = codeOf(index)
    .split('\n')
    .slice(0, 8)
    .map((line) =>
      line.includes('.get(') ? `-${line}\n+${line.replace('.get(', '.getWithRetry(')}\n` : ` ${line}\n`,
    );
  return `${head}@@ -${first},8 +${first},8 @@\n${body.join('')}`;
}

/** `ready` matches what the view draws last, such as its colours. */
function open(viewOf: (size: number) => ReactElement, ready: string): Scenario {
  return async function* (_contender, { size }) {
    const stage = new Screen();
    const view = viewOf(size);
    yield async () => {
      await stage.show(view);
      await until(`the view has ${ready}`, () => stage.element.querySelector(ready));
    };
    const marks = new Set(JSON.stringify(view.props).match(MARK));
    const laidOut = new Set(stage.element.innerText.match(MARK));
    check(laidOut.size >= 5, 'The view shows next to nothing of its input.');
    check(
      stage.markCount === marks.size || stage.showMore,
      'The view leaves out part of its input, and no button offers it.',
    );
    return { stage, shareShown: stage.markCount / marks.size };
  };
}

const joined = (length: number, part: (index: number) => string): string =>
  received(count(length, part).join(''));

export const VIEW_SCENARIOS = {
  openDiff: open(
    (lines) => (
      <DiffView
        path="src/depots.ts"
        before={joined(lines / FUNCTION_LINES, codeOf)}
        after={joined(lines / FUNCTION_LINES, edited)}
      />
    ),
    '[data-changed]',
  ),
  openPatch: open((lines) => <DiffView patch={joined(lines / FUNCTION_LINES, hunkOf)} />, '[data-changed]'),
  openCode: open((bytes) => <CodeView code={textOf(bytes, codeOf)} language="ts" />, '[data-color]'),
  openTable: open((rows) => <TableView rows={received(count(rows, row))} />, 'td'),
};
