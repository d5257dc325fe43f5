import type { CallArguments } from '../call/state';
import type { ToolParameters } from '../tool';
import { isSameJson } from '../values/json';
import { toJson } from '../values/to-json';
import { andThen, type Eventually } from './eventually';
import { isStandardSchema } from './standard-schema';
import { validate, type Refusal, type Validation } from './validate';

export type AcceptedArguments = Extract<CallArguments, { stage: 'accepted' }>;

export type Recheck = { args: AcceptedArguments; isAsShown: boolean; errors?: undefined } | Refusal;

/** Checks accepted arguments against a tool's present schema, which may not be the one that accepted them. */
export function recheck(args: AcceptedArguments, parameters: ToolParameters): Eventually<Recheck> {
  const { checkedBy, input } = args;
  const asShown = { args: { ...args, checkedBy: parameters }, isAsShown: true };
  if (checkedBy && isSameSchema(checkedBy, parameters)) return asShown;

  return andThen(validate(parameters, input), (fresh): Eventually<Recheck> => {
    if (fresh.errors) return fresh;
    const changed = { args: { ...asShown.args, value: fresh.value }, isAsShown: false };
    if (gives(fresh, args.value)) return { ...changed, isAsShown: true };
    if (!checkedBy) return changed;
    // A schema that fills in the time or a random id never gives the same value twice. If it is written
    // inline it is also a new object on each render, so its call would ask again for ever.
    return andThen(validate(checkedBy, input), (old) =>
      old.errors || gives(old, args.value) ? changed : asShown,
    );
  });
}

function isSameSchema(left: ToolParameters, right: ToolParameters): boolean {
  if (isStandardSchema(left) || isStandardSchema(right)) return left === right;
  return left === right || JSON.stringify(left) === JSON.stringify(right);
}

function gives(validation: Validation, value: unknown): boolean {
  return !validation.errors && isSameJson(toJson(validation.value), toJson(value));
}
