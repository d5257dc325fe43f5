import ts from 'typescript';
import { checker } from '../source-program';
import {
  alternatives,
  alternativesOf,
  foreignReference,
  isOptional,
  publicMembers,
  type Export,
} from './symbols';

// Assignability alone would miss a removed optional member, so the two types are walked side by side.

/**
 * What a program does with a value of the type. One that it `reads` may gain members, but no alternatives.
 * One that it `writes` may gain alternatives and optional members. Nothing may go from either, or from a
 * type that it only `names`.
 */
type Use = 'reads' | 'writes' | 'names';

const OPPOSITE = { reads: 'writes', writes: 'reads', names: 'names' } as const;

/** Unions that are documented as open. */
const OPEN_UNIONS = ['TransportEvent'];

/** Types that only the library makes, even where a program could pass one to its own function. */
const LIBRARY_MADE = ['ToolRenderProps'];

/** Types that are documented as opaque, but for these members. */
const OPAQUE: Record<string, string[]> = { SavedConversation: ['version'] };

const show = (type: ts.Type) => checker.typeToString(type);
const under = (step: string, breaks: string[]) => [...new Set(breaks)].map((text) => step + text);
const isStructured = (type: ts.Type) => !!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
const isGeneric = (type: ts.Type) => !!(type.flags & ts.TypeFlags.InstantiableNonPrimitive);

const compared = new Map<ts.Type, Map<ts.Type, Partial<Record<Use, string[]>>>>();

function compare(before: ts.Type, after: ts.Type, use: Use): string[] {
  if (before === after) return [];
  // A released program gives no argument for a type parameter that was added, and so gets its default.
  const addedDefault = after.isTypeParameter() && !isGeneric(before) ? after.getDefault() : undefined;
  if (addedDefault) return compare(before, addedDefault, use);
  const name = before.aliasSymbol?.name ?? '';
  if (use !== 'reads' && LIBRARY_MADE.includes(name)) return compare(before, after, 'reads');
  const byAfter = compared.get(before) ?? new Map<ts.Type, Partial<Record<Use, string[]>>>();
  const known = byAfter.get(after) ?? {};
  compared.set(before, byAfter.set(after, known));
  if (known[use]) return known[use];
  // A type that contains itself meets this empty result, which ends the walk.
  known[use] = [];
  const isOpen = OPEN_UNIONS.includes(name);
  return (known[use] =
    before.isUnion() || after.isUnion()
      ? compareUnions(alternatives(before), alternatives(after), isOpen && use === 'reads' ? 'names' : use)
      : compareSingle(before, after, use));
}

function compareUnions(before: readonly ts.Type[], after: readonly ts.Type[], use: Use): string[] {
  if (before.length === 1 && after.length === 1) return compare(before[0]!, after[0]!, use);
  const lost = before.flatMap((old) => {
    if (after.includes(old)) return [];
    const [closest = []] = after.map((type) => compare(old, type, use)).sort((a, b) => a.length - b.length);
    if (closest.length === 0) return [];
    return isStructured(old) ? closest : [` no longer includes ${show(old)}`];
  });
  if (lost.length > 0 || use !== 'reads') return lost;
  return after
    .filter((type) => !before.includes(type) && before.every((old) => compare(old, type, use).length > 0))
    .map((type) => ` may also be ${show(type)}, which a program that reads it does not expect`);
}

function compareSingle(before: ts.Type, after: ts.Type, use: Use): string[] {
  const changed = () => [` was ${show(before)}, and is ${show(after)}`];
  // Two declarations share no type parameters. The program in 0.1.0/ checks what these resolve to.
  if (isGeneric(before)) return isGeneric(after) || after.flags & ts.TypeFlags.Any ? [] : changed();
  if (before.flags & ts.TypeFlags.Any) return changed();
  if (!isStructured(before) || !isStructured(after)) {
    const isKept = checker.isTypeAssignableTo(before, after);
    return isKept && (use !== 'reads' || checker.isTypeAssignableTo(after, before)) ? [] : changed();
  }
  const [old, current] = [foreignReference(before), foreignReference(after)];
  if (old && before.getCallSignatures().length > 0) return compareSignatures(before, after, use);
  if (old && current) {
    const isWiderArray = old.name === 'Array' && current.name === 'ReadonlyArray' && use !== 'reads';
    if (old.name !== current.name && !isWiderArray) return changed();
    // A component's first argument is its props, which go the other way.
    const argumentUse = old.name.includes('Component') ? OPPOSITE[use] : use;
    return old.args.flatMap((arg, index) =>
      under(`<${index}>`, compare(arg, current.args[index]!, argumentUse)),
    );
  }
  return [...compareSignatures(before, after, use), ...compareMembers(before, after, use)];
}

function compareSlots(before: ts.Symbol, after: ts.Symbol, use: Use): string[] {
  if (use === 'writes' && isOptional(before) && !isOptional(after)) return [' has become required'];
  if (use === 'reads' && !isOptional(before) && isOptional(after)) return [' has become optional'];
  if (isOptional(before) || isOptional(after)) {
    return compareUnions(alternativesOf(before), alternativesOf(after), use);
  }
  return compare(checker.getTypeOfSymbol(before), checker.getTypeOfSymbol(after), use);
}

function compareMembers(before: ts.Type, after: ts.Type, use: Use): string[] {
  const promised = OPAQUE[before.symbol?.name];
  const added = new Map(publicMembers(after).map((member) => [member.name, member]));
  const breaks = publicMembers(before).flatMap((old) => {
    const current = added.get(old.name);
    added.delete(old.name);
    if (promised && !promised.includes(old.name)) return [];
    return under(`.${old.name}`, current ? compareSlots(old, current, use) : [' is gone']);
  });
  for (const member of use === 'writes' ? added.values() : []) {
    if (!isOptional(member)) breaks.push(`.${member.name} is a required member that the release lacks`);
  }
  for (const { keyType, type } of checker.getIndexInfosOfType(before)) {
    const current = checker.getIndexInfosOfType(after).find((index) => index.keyType === keyType);
    breaks.push(...under('[key]', current ? compare(type, current.type, use) : [' is gone']));
  }
  return breaks;
}

function compareSignatures(before: ts.Type, after: ts.Type, use: Use): string[] {
  return [ts.SignatureKind.Call, ts.SignatureKind.Construct].flatMap((kind) =>
    checker.getSignaturesOfType(before, kind).flatMap((old) => {
      const attempts = checker
        .getSignaturesOfType(after, kind)
        .map((current) => compareSignature(old, current, use));
      return attempts.sort((a, b) => a.length - b.length)[0] ?? [' can no longer be called'];
    }),
  );
}

function compareSignature(before: ts.Signature, after: ts.Signature, use: Use): string[] {
  const breaks = before.parameters.flatMap((old, index) => {
    const current = after.parameters[index];
    return under(`(${old.name})`, current ? compareSlots(old, current, OPPOSITE[use]) : [' is gone']);
  });
  for (const added of use === 'reads' ? after.parameters.slice(before.parameters.length) : []) {
    if (!isOptional(added)) breaks.push(`(${added.name}) is a required parameter that the release lacks`);
  }
  const result = before.getReturnType();
  if (result.flags & ts.TypeFlags.Void) return breaks;
  return [...breaks, ...under('()', compare(result, after.getReturnType(), use))];
}

/** Says, a sentence each, what the `released` exports promised that the `current` ones do not keep. */
export function findBreaks(released: Export[], current: Export[]): string[] {
  return released.flatMap((old) => {
    const { value, type } = current.find(({ name }) => name === old.name) ?? {};
    if ((old.value && !value) || (old.type && !type)) return `${old.name} is no longer exported`;
    return under(old.name, [
      ...(old.value && value ? compare(old.value, value, 'reads') : []),
      ...(old.type && type ? compare(old.type, type, 'names') : []),
    ]);
  });
}
