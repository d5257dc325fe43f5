import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { NO_SECRETS, secretsOf } from '../../src/core/values/secrets';
import { joinLines } from '../../src/views/code-lines/lines';
import { compare } from '../../src/views/diff-view/compare';
import { readPatch } from '../../src/views/diff-view/read-patch';

const folder = mkdtempSync(join(tmpdir(), 'toolcards-patch-'));
const repo = join(folder, 'repo');
const env = { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: '1', LC_ALL: 'C' };
const run = (cwd, command, ...args) => spawnSync(command, args, { cwd, env, encoding: 'utf8' }).stdout;
const git = (...args) => run(repo, 'git', '-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args);
const read = (patch) => readPatch(patch, NO_SECRETS);
const numbered = (count, word = 'line') =>
  Array.from({ length: count }, (_, at) => `${word} ${at + 1}\n`).join('');

function write(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

const summary = ({ files }) =>
  files.map((file) =>
    [
      file.status,
      [...new Set([file.oldPath, file.newPath])].filter(Boolean).join('>'),
      file.binary && 'binary',
      file.newMode !== '100644' && file.newMode,
      `+${file.added}-${file.removed}`,
    ]
      .filter(Boolean)
      .join('|'),
  );

function side({ rows }, without) {
  return rows
    .flatMap((row) => (row.type === 'fold' ? row.rows : row))
    .filter((row) => row.type === 'line' && row.change !== without)
    .map(({ line }) => line.text + line.end)
    .join('');
}

beforeAll(() => {
  const odd = (text) => ({ 'größe "x"\t.txt': text, 'with b/ space.txt': text });
  write(repo, {
    'a.sql': '-- note\n',
    'gone.txt': 'bye\n',
    'logo.png': '\0a',
    'run.sh': 'ls\n',
    ...odd('a\n'),
  });
  write(repo, { 'long.txt': numbered(40), 'old name.txt': numbered(9, 'kept') });
  git('init');
  git('add', '.');
  git('commit', '-m', 'First');
  write(repo, { 'a.sql': '++ note\n', 'empty file': '', 'logo.png': '\0b', ...odd('b\n') });
  write(repo, { 'long.txt': numbered(40).replace('line 10', 'ten').replace('line 30', 'thirty') });
  rmSync(join(repo, 'gone.txt'));
  renameSync(join(repo, 'old name.txt'), join(repo, 'neü.txt'));
  chmodSync(join(repo, 'run.sh'), 0o755);
  symlinkSync('run.sh', join(repo, 'link'));
  git('add', '.');
  git('commit', '-m', 'Second', '-m', '- a list item');
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['diff', 'HEAD~'],
  ['diff', 'HEAD~', '--binary'],
  ['diff', 'HEAD~', '--no-prefix'],
  ['diff', 'HEAD~', '-U0'],
  ['-c', 'diff.mnemonicPrefix=true', '-c', 'core.quotePath=false', 'diff', 'HEAD~'],
  ['diff', 'HEAD~', '--color', '--binary'],
  ['show'],
  ['show', '--color', '--stat', '--patch', '--decorate'],
  ['format-patch', '-1', '--stdout', '--attach'],
  ['format-patch', '-1', '--stdout'],
])('it reads git %s %s %s', (...args) => {
  expect(summary(read(git(...args)))).toEqual([
    'a.sql|+1-1',
    'created|empty file|+0-0',
    'deleted|gone.txt|+0-1',
    'größe "x"\t.txt|+1-1',
    'created|link|120000|+1-0',
    'logo.png|binary|+0-0',
    'long.txt|+2-2',
    'renamed|old name.txt>neü.txt|+0-0',
    'run.sh|100755|+0-0',
    'with b/ space.txt|+1-1',
  ]);
});

test('it numbers lines, and counts those that the patch leaves out', () => {
  const { rows } = read(git('diff', 'HEAD~', 'long.txt'));
  expect(rows.filter((row) => row.type === 'gap').map((row) => row.count)).toEqual([6, 13]);
  expect(rows.filter((row) => row.change).map((row) => row.oldNumber ?? row.newNumber)).toEqual([
    10, 10, 30, 30,
  ]);
});

test.each([
  ['with a signature', [], (mail) => mail],
  ['as an attachment', ['--attach'], (mail) => mail],
  ['with its spaces trimmed', [], (mail) => mail.replace(/ +$/gm, '')],
  ['with CRLF', [], (mail) => mail.replaceAll('\n', '\r\n')],
])('a mailed patch that ends in a binary file or a hunk is read %s', (_name, options, send) => {
  const mailed = (path) => read(send(git('format-patch', '-1', '--stdout', ...options, '--', path)));
  expect(summary(mailed('logo.png'))).toEqual(['logo.png|binary|+0-0']);
  expect(summary(mailed('long.txt'))).toEqual(['long.txt|+2-2']);
});

test('what follows binary data is shown', () => {
  const { rows } = read(`${git('diff', 'HEAD~', '--binary', 'logo.png')}Thanks!\n`);
  expect(rows.map(({ line }) => line.text)).toEqual(['Thanks!']);
});

test("a hunk's heading is kept, and masked where git cut it inside a secret", () => {
  const token = `sk-${'0123456789'.repeat(9)}`;
  const source = (last) => `def pay(key="${token}"):\n${'  pass\n'.repeat(5)}  ${last}\n`;
  write(folder, { before: source('a'), after: source('b') });
  const patch = run(folder, 'git', 'diff', '--no-index', 'before', 'after');
  const { rows, copy } = readPatch(patch, secretsOf([{ token }], ['token']));
  expect(joinLines([rows[0].heading], { masked: true })).toBe('def pay(key="••••••••');
  expect(joinLines(copy, { masked: true })).not.toContain('sk-');
});

test('the diff of a merge in colour shows as its plain text', () => {
  const merge = join(folder, 'merge');
  const inMerge = (...args) => git('-C', merge, ...args);
  const commit = (content) => (
    write(merge, { a: content }),
    inMerge('add', '.'),
    inMerge('commit', '-m', 'A')
  );
  mkdirSync(merge);
  inMerge('init', '-b', 'one');
  commit('same\nbase\n');
  inMerge('branch', 'two');
  commit('same\nours\n');
  inMerge('checkout', 'two');
  commit('same\ntheirs\n');
  inMerge('merge', 'one');
  const { unreadable, copy } = read(inMerge('diff', '--color'));
  expect([unreadable, joinLines(copy)]).toEqual([true, inMerge('diff')]);
  expect(joinLines(copy)).toContain('++<<<<<<<');
});

test('codes stay where they are the change, or alone tell what it is', () => {
  const patch = '\u001b[1m--- note\n--- a\n+++ b\n@@ -1 +1 @@\n-a\n+a\u001b[m\n';
  expect(joinLines(read(patch).copy)).toBe(patch);
  expect(joinLines(read(git('diff', 'HEAD~', '--color-words', 'long.txt')).copy)).toContain('\u001b[32mten');
});

test('it reads diff -ru, and keeps its remarks as text', () => {
  write(folder, { 'a/my file': 'x\n', 'b/my file': 'y\n', 'a/bin': '\0a', 'b/bin': '\0b', 'b/only': '' });
  const diff = read(run(folder, 'diff', '-ru', 'a', 'b'));
  expect(summary(diff)).toEqual(['my file|+1-1']);
  expect(diff.rows.filter((row) => row.type === 'text').map((row) => row.line.text)).toEqual([
    'Binary files a/bin and b/bin differ',
    'Only in b: only',
  ]);
});

const text = fc
  .array(fc.constantFrom('a', 'b', '\n', '\n', '\r\n', '\r', ' ', '-- ', '++ ', '\\ ', '@@'), {
    maxLength: 25,
  })
  .map((parts) => parts.join(''));

const withCodes = fc
  .array(fc.oneof(text, fc.constantFrom('\t', '\u001b[31m', '\u001b[0m')), { maxLength: 5 })
  .map((parts) => parts.join(''));

test('both texts can be read back from what git and diff write', () => {
  fc.assert(
    fc.property(withCodes, withCodes, (before, after) => {
      fc.pre(before !== after);
      write(folder, { before, after });
      for (const command of [
        ['diff'],
        ['diff', '--color=always'],
        ['git', 'diff', '--no-index'],
        ['git', 'diff', '--no-index', '--color'],
        ['git', 'diff', '--no-index', '--color', '--ws-error-highlight=old', '--color-moved'],
      ]) {
        const diff = read(run(folder, ...command, '-U99', 'before', 'after'));
        expect([side(diff, 'added'), side(diff, 'removed')]).toEqual([before, after]);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a comparison keeps both texts, and finds a change exactly where they differ', () => {
  const lines = (whole) => whole.replace(/\r?\n$/, '').split(/\r?\n/);
  fc.assert(
    fc.property(text, text, (start, end) => {
      for (const [before, after] of [
        [start, end],
        [start, start + end],
        [start + end, end],
        [start, start],
      ]) {
        const diff = compare({ before, after, startLine: 1 }, NO_SECRETS);
        expect(side(diff, 'removed')).toBe(after);
        if (!before.endsWith('\r')) expect(lines(side(diff, 'added'))).toEqual(lines(before));
        expect(diff.files[0].added + diff.files[0].removed > 0).toBe(before !== after);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('many edits are matched exactly, and past the work limit the comparison says so', () => {
  const before = numbered(20_000);
  const edited = compare({ before, after: before.replaceAll('0\n', '0!\n'), startLine: 1 }, NO_SECRETS);
  expect(edited).toMatchObject({ coarse: false, files: [{ added: 2000, removed: 2000 }] });
  const after = before
    .split(/(?<=\n)/)
    .reverse()
    .join('');
  const reversed = compare({ before, after, startLine: 1 }, NO_SECRETS);
  expect(reversed.coarse).toBe(true);
  expect(side(reversed, 'removed')).toBe(after);
});

const functions = (count) =>
  Array.from({ length: count }, (_, at) => `function f${at}() {\n  check();\n  return ${at % 7};\n}\n\n`);

test('edits that are spread over a long text are each found, past the limit for one stretch too', () => {
  const before = functions(4000);
  const after = before.map((each, at) => (at % 3 === 0 ? each.replace('  check();\n', '') : each));
  const diff = compare({ before: before.join(''), after: after.join(''), startLine: 1 }, NO_SECRETS);
  expect(diff).toMatchObject({ coarse: false, files: [{ added: 0, removed: 1334 }] });
});

test('a long comparison keeps both texts, whatever is dropped, repeated or moved', () => {
  const edit = fc.tuple(fc.constantFrom('drop', 'repeat', 'move'), fc.nat(599), fc.nat(599));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 20, maxLength: 120, size: 'max' }), (edits) => {
      const parts = functions(600);
      const before = parts.join('');
      for (const [kind, from, to] of edits) {
        const taken = kind === 'repeat' ? parts.slice(from, from + 1) : parts.splice(from, 1);
        if (kind !== 'drop') parts.splice(to, 0, ...taken);
      }
      const after = parts.join('');
      const diff = compare({ before, after, startLine: 1 }, NO_SECRETS);
      expect(side(diff, 'added') === before && side(diff, 'removed') === after).toBe(true);
    }),
    { seed: 1, numRuns: 20, endOnFailure: true },
  );
});

test.each([
  ['prose', 'Change the size to 25.\n'],
  ['a hunk that is cut short', '--- a\n+++ b\n@@ -1,3 +1,3 @@\n-a\n+b\n'],
  ['a hunk with more lines than it counts', '--- a\n+++ b\n@@ -1 +1 @@\n-a\n+b\n+rm -rf /\n'],
  ['a hunk with no numbers', '--- a\n+++ b\n@@\n-a\n+b\n'],
  ['a merge', 'diff --cc a\n--- a/a\n+++ b/a\n@@@ -1 -1 +1 @@@\n++a\n'],
  [
    'names that disagree',
    'diff --git a/a b/b\nrename from a\nrename to b\n--- a/a\n+++ b/c\n@@ -1 +1 @@\n-a\n+b\n',
  ],
])('%s is shown as its text', (_name, patch) => {
  const { unreadable, rows } = read(patch);
  expect(unreadable).toBe(true);
  expect(rows.map(({ line }) => line.text + line.end).join('')).toBe(patch);
});
