import { join } from 'node:path';
import ts from 'typescript';
import type { Plugin } from 'vite';
import { root } from '../../scripts/lib/project.js';

export interface Field {
  name: string;
  type: string;
  description: string;
}

/** A type that `toolcards` exports: an object's fields, or else its definition. */
export type PublicType = Field[] | string;

const MODULE = 'virtual:public-types';

function describe(symbol: ts.Symbol, checker: ts.TypeChecker): PublicType | undefined {
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  const alias = symbol.declarations?.find(ts.isTypeAliasDeclaration);
  const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
  if (!isObject || type.getProperties().length === 0) return alias?.type.getText();
  return type.getProperties().map((field) => ({
    name: field.name + (field.flags & ts.SymbolFlags.Optional ? '?' : ''),
    type:
      field.declarations?.find(ts.isPropertySignature)?.type?.getText() ??
      checker.typeToString(checker.getTypeOfSymbol(field)),
    description: ts.displayPartsToString(field.getDocumentationComment(checker)),
  }));
}

function readPublicTypes(): Record<string, PublicType | undefined> {
  const entry = join(root, 'src/index.ts');
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram([entry], ts.parseJsonConfigFileContent(config, ts.sys, root).options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;
  return Object.fromEntries(
    checker
      .getExportsOfModule(module)
      .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol))
      // A component's own props are in its table already.
      .filter(({ flags, name }) => flags & ts.SymbolFlags.Type && !name.endsWith('Props'))
      .map((symbol) => [symbol.name, describe(symbol, checker)]),
  );
}

/** Serves the library's types as data, by name. Tests draw no docs page, so they skip the compiler. */
export function publicTypes(): Plugin {
  return {
    name: 'toolcards:public-types',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) =>
      id === `\0${MODULE}`
        ? `export default ${JSON.stringify(process.env.VITEST ? {} : readPublicTypes())};`
        : undefined,
  };
}
