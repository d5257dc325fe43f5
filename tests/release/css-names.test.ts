import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DECLARATION_FILE, declared } from './css-names/declared';
import { mentioned, provided, selectedAttributes } from './css-names/used';

const names = new Set(declared.map(({ name }) => name));

const askToDeclare = (name: string, file: string) =>
  `${file} uses ${name}. Declare it in ${join(dirname(file), DECLARATION_FILE)}.`;

test('every class, data attribute and token in the source is declared', () => {
  const undeclared = [
    ...[...provided, ...mentioned]
      .filter(({ spellings }) => !spellings.some((name) => names.has(name)))
      .map(({ spellings, file }) => askToDeclare(spellings[0]!, file)),
    ...selectedAttributes
      .filter(({ start }) => !declared.some(({ name }) => name.includes(start)))
      .map(({ selector, file }) => askToDeclare(selector, file)),
  ];
  expect([...new Set(undeclared)]).toEqual([]);
});

test('every declared name is in use', () => {
  const inUse = new Set(provided.flatMap(({ spellings }) => spellings));
  const unused = declared.filter(({ name }) => !inUse.has(name));
  expect(
    unused.map(({ name, file }) => `${file} declares ${name}, which no component writes and no rule reads.`),
  ).toEqual([]);
});

test('no name is declared twice', () => {
  const repeats = declared.filter((each) => each !== declared.find(({ name }) => name === each.name));
  expect(repeats).toEqual([]);
});
