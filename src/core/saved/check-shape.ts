import { isRecord } from '../values/json';
import { TOOL_CALL_STATUSES } from '../call/status';

/** Throws if `value` is wrong, naming its `path`. */
type Check = (value: unknown, path: string) => void;

function expecting(what: string, test: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!test(value)) throw new Error(`${path} must be ${what}`);
  };
}

const oneOf = (choices: readonly unknown[]): Check =>
  expecting(`one of ${choices.join(', ')}`, (value) => choices.includes(value));

function listOf(check: Check): Check {
  return (value, path) => {
    expecting('a list', Array.isArray)(value, path);
    (value as unknown[]).forEach((item, index) => check(item, `${path}[${index}]`));
  };
}

function shape(required: Record<string, Check>, others: Record<string, Check> = {}): Check {
  const checks = Object.entries({ ...required, ...others });
  return (value, path) => {
    expecting('an object', isRecord)(value, path);
    const object = value as Record<string, unknown>;
    for (const [key, check] of checks) {
      if (object[key] !== undefined || key in required) check(object[key], path ? `${path}.${key}` : key);
    }
  };
}

/** Throws unless `saved` is a whole version 1 conversation. */
export function checkShape(saved: unknown): void {
  const text = expecting('text', (value) => typeof value === 'string');
  const number = expecting('a number', Number.isFinite);
  const flag = oneOf([true, false]);
  const object = shape({});
  const call = shape(
    {
      id: text,
      wireId: text,
      name: text,
      status: oneOf(TOOL_CALL_STATUSES),
      runsOn: oneOf(['browser', 'server']),
      arguments: expecting('present', (value) => value !== undefined && value !== null),
    },
    {
      displayName: text,
      error: text,
      denialReason: text,
      startedAt: number,
      durationMs: number,
      sources: listOf(shape({ title: text, sourceUrl: text }, { sourceType: text })),
      inputErrors: listOf(shape({ path: text, message: text })),
      echo: object,
      released: flag,
      serverAsked: flag,
      edited: flag,
      uncheckedInput: object,
      approval: shape({ approved: flag }, { reason: text }),
    },
  );
  const step = shape({ id: text, text, textAfter: text, calls: listOf(call) }, { echo: object });
  const message: Check = (value, path) => {
    shape({ id: text, role: oneOf(['user', 'assistant', 'error']) })(value, path);
    const isReply = (value as { role: string }).role === 'assistant';
    shape(isReply ? { steps: listOf(step) } : { content: text })(value, path);
  };
  const threadId = expecting('text or null', (value) => value === null || typeof value === 'string');
  shape({ threadId, messages: listOf(message) })(saved, '');
}
