import ts from 'typescript';
import { checker, program } from '../source-program';

export interface Export {
  name: string;
  symbol: ts.Symbol;
  /** What the name means in an expression. */
  value?: ts.Type;
  /** What the name means in a type. */
  type?: ts.Type;
}

export const moduleAt = (file: string) => checker.getSymbolAtLocation(program.getSourceFile(file)!)!;

export function exportsOf(module: ts.Symbol): Export[] {
  return sortByName(checker.getExportsOfModule(module)).map((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const isValue =
      symbol.flags & ts.SymbolFlags.Value && !exported.declarations?.some(ts.isTypeOnlyExportDeclaration);
    return {
      name: exported.name,
      symbol,
      value: isValue ? checker.getTypeOfSymbol(symbol) : undefined,
      type: symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : undefined,
    };
  });
}

const sortByName = (symbols: ts.Symbol[]) => symbols.toSorted((a, b) => (a.name < b.name ? -1 : 1));

/** Whether a dependency or the language declares it, rather than this package. */
export function isForeign(symbol: ts.Symbol | undefined) {
  const declarations = symbol?.declarations ?? [];
  return (
    declarations.length > 0 &&
    declarations.every((node) => node.getSourceFile().fileName.includes('/node_modules/'))
  );
}

/** The name and arguments of a foreign type. The language's helpers, such as `Omit`, have none: they are expanded. */
export function foreignReference(type: ts.Type) {
  const { aliasSymbol: alias, symbol } = type;
  if (
    alias &&
    isForeign(alias) &&
    !program.isSourceFileDefaultLibrary(alias.declarations![0]!.getSourceFile())
  ) {
    return { name: alias.name, args: type.aliasTypeArguments ?? [], given: undefined };
  }
  if (!isForeign(symbol) || !(symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class)))
    return undefined;
  const { target } = type as Partial<ts.TypeReference>;
  const parameters = target?.typeParameters ?? [];
  const args = target ? checker.getTypeArguments(type as ts.TypeReference).slice(0, parameters.length) : [];
  // The arguments after the first `given` only repeat their defaults.
  const given = args.findLastIndex((arg, index) => arg !== parameters[index]!.getDefault()) + 1;
  return { name: symbol.name, args, given };
}

export function publicMembers(type: ts.Type) {
  return sortByName(checker.getPropertiesOfType(type)).filter(
    ({ name, flags, valueDeclaration: node }) =>
      !name.startsWith('#') &&
      !(flags & ts.SymbolFlags.Prototype) &&
      !(node && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private),
  );
}

export function isOptional({ flags, valueDeclaration: node }: ts.Symbol) {
  if (node && ts.isParameter(node)) return checker.isOptionalParameter(node) || !!node.dotDotDotToken;
  return !!(flags & ts.SymbolFlags.Optional);
}

export const alternatives = (type: ts.Type) => (type.isUnion() ? type.types : [type]);

/** What a member or a parameter may hold, without the `undefined` that being optional adds. */
export function alternativesOf(symbol: ts.Symbol) {
  const all = alternatives(checker.getTypeOfSymbol(symbol));
  return isOptional(symbol) && all.length > 1
    ? all.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined))
    : all;
}
