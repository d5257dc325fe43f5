import { readdirSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { entries } from '../../scripts/lib/project.js';

const modules = entries
  .filter(({ source }) => source.endsWith('.ts'))
  .map((entry) => ({ ...entry, snapshot: `${entry.specifier.replaceAll('/', '-')}.txt` }));

const program = ts.createProgram(
  modules.map(({ source }) => source),
  {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
    jsx: ts.JsxEmit.ReactJSX,
    noLib: true,
    types: [],
  },
);
const checker = program.getTypeChecker();

function describeExport(symbol: ts.Symbol) {
  const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isValue =
    target.flags & ts.SymbolFlags.Value && !symbol.declarations?.some(ts.isTypeOnlyExportDeclaration);
  return `${isValue ? 'value' : 'type'} ${symbol.name}\n`;
}

// A released export stays for good. To accept an addition: npx vitest run tests/exports --update
test.each(modules)('$specifier exports what it did', async ({ source, snapshot }) => {
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(source)!)!);
  await expect(exported.map(describeExport).sort().join('')).toMatchFileSnapshot(snapshot);
});

test('no entry point has gone', () => {
  const recorded = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.txt'));
  expect(modules.map(({ snapshot }) => snapshot)).toEqual(expect.arrayContaining(recorded));
});
