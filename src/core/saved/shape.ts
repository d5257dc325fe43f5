import { isRecord } from '../values/json';

/** Throws if `value` is wrong, naming its `path`. */
export type Check = (value: unknown, path: string) => void;

function expecting(what: string, test: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!test(value)) throw new Error(`${path} must be ${what}`);
  };
}

export const text = /* @__PURE__ */ expecting('text', (value) => typeof value === 'string');
export const number = /* @__PURE__ */ expecting('a number', Number.isFinite);
export const object = /* @__PURE__ */ expecting('an object', isRecord);
const list = /* @__PURE__ */ expecting('a list', Array.isArray);
export const flag = /* @__PURE__ */ oneOf(true, false);
export const present = /* @__PURE__ */ expecting('present', (value) => value !== undefined && value !== null);
export const textOrNull = /* @__PURE__ */ expecting(
  'text or null',
  (value) => value === null || typeof value === 'string',
);
export const anything: Check = () => {};

export function oneOf(...choices: unknown[]): Check {
  return expecting(`one of ${choices.join(', ')}`, (value) => choices.includes(value));
}

export function optional(check: Check): Check {
  return (value, path) => value !== undefined && check(value, path);
}

export function listOf(check: Check): Check {
  return (value, path) => {
    list(value, path);
    (value as unknown[]).forEach((item, index) => check(item, `${path}[${index}]`));
  };
}

type Checks<Type> = Record<keyof Type, Check>;

/** Checks an object. It takes a check for every field of `Type`, so a new field cannot go unchecked. */
export function shape<Type>(checks: Checks<Type>): Check {
  const fields = Object.entries<Check>(checks).map(([key, check]) => ({ key, check }));
  return (value, path) => {
    object(value, path);
    for (const { key, check } of fields) {
      check((value as Record<string, unknown>)[key], path ? `${path}.${key}` : key);
    }
  };
}

/** Checks a union by the field `tag`, with the checks of every member. */
export function variants<Type extends Record<Tag, string>, Tag extends string>(
  tag: Tag,
  members: { [Member in Type as Member[Tag]]: Checks<Omit<Member, Tag>> },
): Check {
  const named = Object.entries(members as Record<string, Record<string, Check>>);
  const byName = new Map(named.map(([name, checks]) => [name, shape(checks)]));
  const hasTag = shape({ [tag]: oneOf(...byName.keys()) });
  return (value, path) => {
    hasTag(value, path);
    byName.get((value as Type)[tag])?.(value, path);
  };
}
