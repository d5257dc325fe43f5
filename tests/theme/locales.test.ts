import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import arabic from 'toolcards/locales/ar';
import english from 'toolcards/locales/en';
import { describe, expect, test } from 'vitest';
import { manifest, root } from '../../scripts/lib/project.js';
import { formatPlural } from '../../src/theme/format';

const locales = Object.entries(
  import.meta.glob('../../src/theme/locales/*.ts', { eager: true, import: 'default' }),
).map(([file, labels]) => ({ code: /(\w+)\.ts$/.exec(file)[1], labels }));

/** Each text or plural label, by its path. */
const flatten = (labels, path = '') =>
  Object.entries(labels).flatMap(([name, label]) =>
    typeof label === 'string' || 'other' in label
      ? [[path + name, label]]
      : flatten(label, `${path}${name}.`),
  );

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const COUNTS = Array.from({ length: 201 }, (_, count) => count);

describe.each(locales)('$code', ({ code, labels }) => {
  const plurals = flatten(labels).filter(([, label]) => typeof label !== 'string');
  const rules = new Intl.PluralRules(labels.locale);

  test('is an entry of the package, and names its own language', () => {
    expect(manifest.exports[`./locales/${code}`]).toBe(`./dist/theme/locales/${code}.js`);
    expect(new Intl.Locale(rules.resolvedOptions().locale).language).toBe(code);
  });

  test('has the labels that English has, each of its kind and with its placeholders', () => {
    const shape = (set) =>
      Object.fromEntries(
        flatten(set).map(([path, label]) => {
          const text = label.other ?? label;
          return [path, [typeof label, text !== '', ...placeholders(text)]];
        }),
      );
    expect(shape(labels)).toStrictEqual(shape(english));
  });

  test('has only plural forms that Intl can choose', () => {
    const known = rules.resolvedOptions().pluralCategories;
    const stray = plurals.filter(([, label]) => Object.keys(label).some((form) => !known.includes(form)));
    expect(stray).toEqual([]);
  });

  test('leaves a number out only of a form that stands for one number', () => {
    const isExact = (form) => COUNTS.filter((count) => rules.select(count) === form).length === 1;
    const wrong = plurals.flatMap(([path, label]) =>
      Object.entries(label)
        .filter(([form, text]) => {
          const lacks = placeholders(label.other).filter((name) => !text.includes(name));
          const adds = placeholders(text).filter((name) => !label.other.includes(name));
          return adds.length > 0 || lacks.some((name) => name !== '{count}' || !isExact(form));
        })
        .map(([form]) => `${path}.${form}`),
    );
    expect(wrong).toEqual([]);
  });

  test('gives a label that varies by number a form for every count from 1 to 200', () => {
    const needed = [...new Set(COUNTS.slice(1).map((count) => rules.select(count)))];
    const short = plurals.filter(
      ([, label]) => Object.keys(label).length > 1 && needed.some((form) => !(form in label)),
    );
    expect(short).toEqual([]);
  });

  test('is plain data from no client module, so a Server Component can pass it on', () => {
    expect(JSON.parse(JSON.stringify(labels))).toStrictEqual(labels);
    const files = new Set([join(root, `src/theme/locales/${code}.ts`)]);
    for (const file of files) {
      const source = readFileSync(file, 'utf8');
      expect(source, file).not.toContain("'use client'");
      for (const [, path] of source.matchAll(/^(?:import|export) (?!type)[^;=]*from '([^']+)'/gm))
        files.add(join(dirname(file), `${path}.ts`));
    }
  });
});

test('Arabic counts take all six plural forms', () => {
  expect(
    [0, 1, 2, 3, 11, 100].map((count) => formatPlural(arabic.sourceCount, count, arabic.locale)),
  ).toEqual(['لا مصادر', 'مصدر واحد', 'مصدران', '3 مصادر', '11 مصدرًا', '100 مصدر']);
});
