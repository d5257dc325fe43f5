import { deepStrictEqual } from 'node:assert';

for (const code of process.argv.slice(2)) {
  const { default: labels } = await import(`toolcards/locales/${code}`);
  deepStrictEqual(JSON.parse(JSON.stringify(labels)), labels);
  console.log(new Intl.Locale(labels.locale).language);
}
