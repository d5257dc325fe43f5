import ts from 'typescript';
import { checker, modules } from '../source-program';
import { exportsOf, isForeign, moduleAt } from './symbols';

const NAMED_TYPE = ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Class;

/** Whether a node is left out of a declaration file. */
function isHidden(node: ts.Node) {
  const { name } = node as Partial<ts.PropertyDeclaration>;
  return ts.isBlock(node) || (name !== undefined && ts.isPrivateIdentifier(name));
}

function ownTypeAt(node: ts.Node) {
  const name = ts.isTypeReferenceNode(node)
    ? node.typeName
    : ts.isExpressionWithTypeArguments(node) && node.expression;
  const found = name && checker.getSymbolAtLocation(name);
  const symbol = found && found.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(found) : found;
  return symbol && symbol.flags & NAMED_TYPE && symbol.declarations && !isForeign(symbol)
    ? symbol
    : undefined;
}

/** A generic alias, or one of `any`, only works out a type that the program has already. */
function isComputed({ declarations: [node] = [] }: ts.Symbol) {
  return (
    ts.isTypeAliasDeclaration(node!) && (node.typeParameters || node.type.kind === ts.SyntaxKind.AnyKeyword)
  );
}

/**
 * The types of public members, parameters and results that no entry point exports. A type that another one
 * only extends or joins is left out, since no program has a value of it.
 */
export function findUnexported() {
  const exported = new Set(
    modules.flatMap(({ source }) => exportsOf(moduleAt(source))).map(({ symbol }) => symbol),
  );
  const reached = new Set(exported);
  const missing = new Set<string>();
  function visit(node: ts.Node) {
    if (isHidden(node)) return;
    const symbol = ownTypeAt(node);
    if (symbol) reached.add(symbol);
    const isOfValue = ts.findAncestor(node, (outer) => ts.isTypeElement(outer) || ts.isFunctionLike(outer));
    if (symbol && isOfValue && !exported.has(symbol) && !isComputed(symbol)) missing.add(symbol.name);
    node.forEachChild(visit);
  }
  for (const symbol of reached) symbol.declarations?.forEach(visit);
  return [...missing].sort();
}
