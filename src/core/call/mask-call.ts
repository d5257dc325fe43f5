import { searchGrowingLog, type SearchedLog } from '../values/growing-log';
import type { Cuts } from '../values/known-values';
import { NO_SECRETS, secretsOf, type Secrets } from '../values/secrets';
import { joinKeys } from '../values/sensitive';
import type { ToolCallDisplay } from './display';

type Rewrite = (text: string, isLog: boolean) => string;

const origins = /* @__PURE__ */ new WeakMap<ToolCallDisplay, { real: ToolCallDisplay; keys: string[] }>();

const inherited = /* @__PURE__ */ new WeakMap<ToolCallDisplay, unknown[]>();

// A call is a new object after each piece of output, so its last search is kept by its arguments, which stay.
const searchedLogs = /* @__PURE__ */ new WeakMap<object, Map<string, SearchedLog>>();

/** Makes the secrets among `values`, which are those of a sub-call's parents, secrets of that call too. */
export function inheritSecrets(call: ToolCallDisplay, values: unknown[]): void {
  inherited.set(call, values);
}

/** The call as it was before `maskCall`, for the components that let a person reveal a mask. */
export function realCall(call: ToolCallDisplay): ToolCallDisplay {
  return origins.get(call)?.real ?? call;
}

/** The secrets of a call: what it holds under its own `sensitive` keys, and under those given here. */
export function callSecrets(call: ToolCallDisplay, sensitive?: readonly string[]): Secrets {
  const keys = joinKeys(origins.get(call)?.keys, call.sensitive, sensitive);
  if (keys.length === 0) return NO_SECRETS;
  const real = realCall(call);
  const { status, input } = real;
  const own = [real.arguments, input, real.result, real.partialResult, real.answers, messagesOf(real)];
  return secretsOf([...own, ...(inherited.get(real) ?? [])], keys, {
    growing: input === undefined && (status === 'pending' || status === 'stopped'),
    unparsed: typeof input === 'string',
  });
}

/**
 * The call with a mask wherever one of its messages or sources quotes a secret. `arguments`, `input` and
 * `result` stay real. It is the same object where nothing needs a mask.
 */
export function maskCall(call: ToolCallDisplay, sensitive?: readonly string[]): ToolCallDisplay {
  const origin = origins.get(call);
  const keys = joinKeys(origin?.keys, call.sensitive, sensitive);
  if (keys.length === 0 || keys.length === origin?.keys.length) return call;
  const real = realCall(call);
  let secrets: Secrets | undefined;
  const masked = rewriteMessages(real, (text, isLog) => {
    secrets ??= callSecrets(real, keys);
    return isLog ? maskOutput(text, real, secrets) : secrets.mask(text);
  });
  if (masked !== real) origins.set(masked, { real, keys });
  return masked;
}

/** While a call runs, only the end of its output is searched again. Once it has ended, all of it is. */
function maskOutput(text: string, call: ToolCallDisplay, secrets: Secrets): string {
  const { arguments: owner, status, droppedLines = 0 } = call;
  if (typeof owner !== 'object' || !owner) return secrets.maskLog(text, cutsOf(call));
  if (status !== 'executing') {
    searchedLogs.delete(owner);
    return secrets.maskLog(text, cutsOf(call));
  }
  // A card may mask the same call under more keys than its tool does.
  const keys = JSON.stringify(secrets.keys);
  const byKeys = searchedLogs.get(owner) ?? new Map<string, SearchedLog>();
  const searched = searchGrowingLog({ text, droppedLines }, secrets, byKeys.get(keys));
  searchedLogs.set(owner, byKeys.set(keys, searched));
  return searched.masked;
}

/** The edges at which a call's output may have split a secret. */
function cutsOf({ status, droppedLines }: ToolCallDisplay): Cuts {
  return { start: Boolean(droppedLines), end: status !== 'completed' };
}

/** Every text of a call that `maskCall` may change, always in the same order. */
export function messagesOf(call: ToolCallDisplay): string[] {
  const texts: string[] = [];
  rewriteMessages(call, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}

/** The one list of the fields that are masked. Whatever `rewrite` leaves alone keeps its identity. */
function rewriteMessages(call: ToolCallDisplay, rewrite: Rewrite): ToolCallDisplay {
  function texts<Item>(item: Item, ...fields: (keyof Item)[]): Item {
    return fields.reduce((result, field) => {
      const text = item?.[field];
      return typeof text === 'string' ? withField(result, field, rewrite(text, field === 'output')) : result;
    }, item);
  }
  function each<Item>(items: Item[] | undefined, ...fields: (keyof Item)[]): Item[] | undefined {
    if (!Array.isArray(items)) return items;
    const rewritten = items.map((item) => texts(item, ...fields));
    return rewritten.some((item, index) => item !== items[index]) ? rewritten : items;
  }

  let result = texts(call, 'error', 'approvalReason', 'denialReason', 'output');
  const question = call.question && texts(call.question, 'message');
  result = withField(
    result,
    'question',
    question && withField(question, 'errors', each(question.errors, 'message')),
  );
  result = withField(result, 'answers', each(call.answers, 'message'));
  result = withField(result, 'progress', call.progress && texts(call.progress, 'message'));
  result = withField(result, 'inputErrors', each(call.inputErrors, 'path', 'message'));
  return withField(result, 'sources', each(call.sources, 'title', 'sourceUrl'));
}

function withField<Item>(item: Item, field: keyof Item, value: unknown): Item {
  return item[field] === value ? item : { ...item, [field]: value };
}
