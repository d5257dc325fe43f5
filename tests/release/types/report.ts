import ts from 'typescript';
import { checker, modules } from '../source-program';
import {
  alternativesOf,
  exportsOf,
  foreignReference,
  isForeign,
  isOptional,
  moduleAt,
  publicMembers,
  type Export,
} from './symbols';

// An exported type is printed by its public name and any other is written out, in sorted order. So the
// report does not change when a file moves or an internal type is renamed.

const everyExport = modules.flatMap(({ source }) => exportsOf(moduleAt(source)));
const publicNames = new Map(everyExport.map(({ symbol, name }) => [symbol, name]));
const publicUnions = everyExport.flatMap(({ name, type }) =>
  type?.isUnion() && !type.aliasTypeArguments ? { name, members: type.types } : [],
);

/** The types that are being written out, outermost first. */
type Trail = ts.Type[];

const indent = (text: string) => text.replace(/^/gm, '  ');
const angled = (items: string[]) => (items.length > 0 ? `<${items.join(', ')}>` : '');

function print(type: ts.Type, trail: Trail): string {
  const named = (name: string, args: readonly ts.Type[] = []) =>
    name + angled(args.map((arg) => print(arg, trail)));
  const alias = type.aliasSymbol && publicNames.get(type.aliasSymbol);
  if (alias) return named(alias, type.aliasTypeArguments);
  if (type.symbol?.flags & ts.SymbolFlags.Type && publicNames.has(type.symbol)) {
    const { target } = type as Partial<ts.TypeReference>;
    const args = target ? checker.getTypeArguments(type as ts.TypeReference) : [];
    return named(publicNames.get(type.symbol)!, args.slice(0, target?.typeParameters?.length ?? 0));
  }
  return expand(type, trail);
}

function expand(type: ts.Type, outer: Trail, isDefinition = false): string {
  if (outer.includes(type)) return '(recursive)';
  const trail = [...outer, type];
  const inner = (part: ts.Type) => print(part, trail);
  const foreign = foreignReference(type);
  if (foreign) return foreign.name + angled(foreign.args.slice(0, foreign.given).map(inner));
  if (type.isUnion()) return printUnion(type.types, trail, isDefinition ? type.types : undefined);
  if (checker.isTupleType(type)) {
    return `[${checker
      .getTypeArguments(type as ts.TypeReference)
      .map(inner)
      .join(', ')}]`;
  }
  if (type.isIntersection()) {
    const parts = type.types.map(inner);
    return parts.every((part) => part.startsWith('{')) ? printObject(type, trail) : parts.join(' & ');
  }
  if (type.flags & ts.TypeFlags.Conditional) {
    if (isForeign(type.aliasSymbol))
      return type.aliasSymbol!.name + angled(type.aliasTypeArguments!.map(inner));
    const { checkType, extendsType, root } = type as ts.ConditionalType;
    const [yes, no] = [root.node.trueType, root.node.falseType].map((node) =>
      inner(checker.getTypeFromTypeNode(node)),
    );
    return `(${inner(checkType)} extends ${inner(extendsType)} ? ${yes} : ${no})`;
  }
  if (type.flags & ts.TypeFlags.IndexedAccess) {
    const { objectType, indexType } = type as ts.IndexedAccessType;
    return `${inner(objectType)}[${inner(indexType)}]`;
  }
  if (type.flags & ts.TypeFlags.Substitution) return inner((type as ts.SubstitutionType).baseType);
  return type.flags & ts.TypeFlags.Object ? printObject(type, trail) : checker.typeToString(type);
}

function printUnion(types: readonly ts.Type[], trail: Trail, defined?: readonly ts.Type[]): string {
  if (types.length === 1) return print(types[0]!, trail);
  // A public union within this one goes by its name, except in its own definition.
  const whole = publicUnions.filter(
    ({ members }) => members !== defined && members.every((member) => types.includes(member)),
  );
  const rest = types.filter((type) => !whole.some(({ members }) => members.includes(type)));
  const texts = new Set([
    ...whole.map(({ name }) => name),
    ...rest.map((type) => print(type, trail).replace(/^[(<].* => .*$/s, '($&)')),
  ]);
  if (texts.has('true') && texts.delete('false') && texts.delete('true')) texts.add('boolean');
  return [...texts].sort().join(' | ');
}

/** The type of a member or a parameter. Being optional hides a name such as `ReactNode`, so it is read from the source. */
function printTypeOf(symbol: ts.Symbol, trail: Trail) {
  const node = (symbol.declarations?.[0] as ts.PropertySignature | undefined)?.type;
  const written = node && checker.getTypeFromTypeNode(node);
  if (written?.isUnion() && foreignReference(written)) return print(written, trail);
  return isOptional(symbol)
    ? printUnion(alternativesOf(symbol), trail)
    : print(checker.getTypeOfSymbol(symbol), trail);
}

function printTypeParameters(parameters: readonly ts.Type[] = [], trail: Trail) {
  return angled(
    parameters.map(({ symbol }) => {
      const { constraint, default: fallback } = symbol.declarations![0] as ts.TypeParameterDeclaration;
      const clause = (word: string, node?: ts.TypeNode) =>
        node ? ` ${word} ${print(checker.getTypeFromTypeNode(node), trail)}` : '';
      return symbol.name + clause('extends', constraint) + clause('=', fallback);
    }),
  );
}

function printSignature(signature: ts.Signature, trail: Trail) {
  const parameters = signature.parameters.map((parameter) => {
    // The checker names a destructured parameter `__0`.
    const name = parameter.name.startsWith('__') ? 'options' : parameter.name;
    return `${name}${isOptional(parameter) ? '?' : ''}: ${printTypeOf(parameter, trail)}`;
  });
  const generics = printTypeParameters(signature.typeParameters, trail);
  return `${generics}(${parameters.join(', ')}) => ${print(signature.getReturnType(), trail)}`;
}

function printObject(type: ts.Type, trail: Trail) {
  const signatures = [
    ...type.getCallSignatures().map((signature) => printSignature(signature, trail)),
    ...type.getConstructSignatures().map((signature) => `new ${printSignature(signature, trail)}`),
  ];
  const members = publicMembers(type);
  // React's hundreds of attributes are summed up by the interfaces that they come from.
  const inherited = members.filter(isForeign).map(({ declarations }) => {
    const { name } = declarations![0]!.parent as Partial<ts.InterfaceDeclaration>;
    return `...${name?.text ?? 'foreign members'}`;
  });
  const lines = [
    ...signatures,
    ...[...new Set(inherited)].sort(),
    ...checker
      .getIndexInfosOfType(type)
      .map((index) => `[key: ${print(index.keyType, trail)}]: ${print(index.type, trail)}`),
    ...members
      .filter((member) => !isForeign(member))
      .map((member) => `${member.name}${isOptional(member) ? '?' : ''}: ${printTypeOf(member, trail)}`),
  ];
  if (lines.length === 1 && signatures.length === 1) return lines[0]!;
  if (lines.length === 1 && !lines[0]!.includes('\n')) return `{ ${lines[0]} }`;
  return lines.length > 0 ? `{\n${indent(lines.join('\n'))}\n}` : '{}';
}

function printExport({ name, symbol, value, type }: Export) {
  const { typeParameters = [] } = symbol.declarations![0] as Partial<ts.InterfaceDeclaration>;
  const generics = printTypeParameters(
    [...typeParameters].map((node) => checker.getTypeAtLocation(node)),
    [],
  );
  return [
    ...(value ? [`value ${name}: ${expand(value, [])}\n`] : []),
    ...(type ? [`type ${name}${generics} = ${expand(type, [], true)}\n`] : []),
  ];
}

/** Every export of the entry point at `source`, with its members and signatures. */
export function reportOf(source: string) {
  return exportsOf(moduleAt(source)).flatMap(printExport).join('\n');
}
