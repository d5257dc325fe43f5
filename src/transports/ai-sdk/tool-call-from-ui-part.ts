import { isRecord } from '../../core/values/json';
import type { ToolCallDisplay } from '../../core/call/display';
import { sourcesFromOutput } from './sources';
import type { PartChat, ToolPart } from './ui-part';
import { readStatus } from './ui-part-status';

interface Memo {
  call: ToolCallDisplay;
  madeFrom: unknown[];
  isUndelivered: boolean;
}

/** By input and then by id: `useChat` copies every part of a message for each chunk, but not their inputs. */
const memos = /* @__PURE__ */ new WeakMap<object, Map<string, Memo>>();

/**
 * Turns a tool part from the AI SDK's `useChat` into a call for `ToolCallCard`. A part that has not changed
 * gives the same object, so its card does not render again.
 *
 * @param chat What `useChat` returned. Without it, a call that was cut short stays `pending` or `executing`.
 * @example
 * <ToolCallCard toolCall={toolCallFromUIPart(part, chat)} />
 */
export function toolCallFromUIPart(part: ToolPart, chat?: PartChat): ToolCallDisplay {
  const { toolCallId: id, state, title, output, errorText, approval } = part;
  const name = part.toolName ?? part.type.slice('tool-'.length);
  // ai 6 moves arguments that it refused to `rawInput`.
  const input = state === 'output-error' && part.input === undefined ? part.rawInput : part.input;
  const key = typeof input === 'object' && input !== null ? input : part;
  const byId = memos.get(key) ?? new Map<string, Memo>();
  const memo = byId.get(id);

  const inBrowser = !part.providerExecuted && !!chat?.browserTools?.includes(name);
  // Between Allow and its request, a part and its chat look exactly as they do after Stop.
  const isAboutToLeave = !!memo?.isUndelivered && chat?.status === 'ready';
  const isUndelivered = state === 'approval-requested' || isAboutToLeave;
  const { status, mayHaveRun } = readStatus(part, { chat, inBrowser, isAboutToLeave });

  const madeFrom = [
    name,
    title,
    state,
    status,
    mayHaveRun,
    inBrowser,
    input,
    output,
    errorText,
    approval?.reason,
    approval?.requestReason,
  ];
  const isSame = memo?.madeFrom.every((value, index) => Object.is(value, madeFrom[index]));
  const call: ToolCallDisplay =
    memo && isSame
      ? memo.call
      : {
          id,
          name,
          status,
          runsOn: inBrowser ? 'browser' : 'server',
          ...(title && { displayName: title }),
          ...argumentFields(part, input),
          ...(state === 'output-available' && status !== 'stopped' && resultFields(name, output)),
          ...(status === 'error' && { error: errorText }),
          ...(approval?.requestReason && { approvalReason: approval.requestReason }),
          ...(status === 'denied' && approval?.reason && { denialReason: approval.reason }),
          // A part holds no times. The card only asks whether there is one, to warn that the call may have run.
          ...(mayHaveRun && { startedAt: 0 }),
        };
  memos.set(key, byId.set(id, { call, madeFrom, isUndelivered }));
  return call;
}

function argumentFields(
  { state, input: accepted, errorText = '' }: ToolPart,
  input: unknown,
): Pick<ToolCallDisplay, 'arguments' | 'input' | 'inputErrors'> {
  // Broken JSON has no keys to mask by. The card knows that, once it is marked as refused.
  if (state === 'output-error' && typeof input === 'string' && input.trimStart().startsWith('{')) {
    return { arguments: {}, input, inputErrors: [{ path: '', message: errorText }] };
  }
  // The server runs its tool whatever the input, so a card must show one that is no object too.
  const args = isRecord(input) ? input : input === undefined ? {} : { input };
  return { arguments: args, ...(state !== 'input-streaming' && accepted !== undefined && { input: args }) };
}

function resultFields(name: string, result: unknown): Pick<ToolCallDisplay, 'result' | 'sources'> {
  const distinct = new Map(
    sourcesFromOutput(name, result).map((each) => [`${each.sourceUrl} ${each.title}`, each]),
  );
  return { result, ...(distinct.size > 0 && { sources: [...distinct.values()] }) };
}
