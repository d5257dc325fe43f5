import { isRecord } from '../../../core/values/json';
import type { Interrupt } from '../interrupt';
import { fieldsOf, interruptsIn, parseJson, toContent } from '../wire';
import type { Framework } from './framework';

export const mastra: Framework = {
  name: 'mastra',

  recognises: (event) =>
    event.metadata?.mastra !== undefined ||
    /-agui-text(-\d+)?$/.test(String(event.messageId)) ||
    interruptsIn(event).some(({ metadata }) => fieldsOf(metadata).mastra) ||
    (event.name === 'on_interrupt' && fieldsOf(parseJson(event.value)).type === 'mastra_suspend'),

  readInterrupts: (interrupts) => interrupts.map(withItsCall),

  // A run with two answers is refused.
  writeResume: (answers) => ({ resume: answers.slice(0, 1).map(({ entry }) => entry) }),
  appliesOneAnswer: true,

  failureIn({ content }) {
    if (typeof content !== 'string' || !/^\{\s*"error"/.test(content)) return undefined;
    const { error, ...rest } = fieldsOf(parseJson(content));
    // The first is a tool that threw, and the second a call whose arguments its schema refused.
    if (typeof error === 'string' && Object.keys(rest).length === 0) return { type: 'tool_error', error };
    if (error !== true || !rest.validationErrors) return undefined;
    return { type: 'tool_error', error: toContent(rest.message ?? content) };
  },
};

/** A call that waits is not streamed, so only its interrupt says what Allow would run. */
function withItsCall(interrupt: Interrupt): Interrupt {
  const { type, toolName, args, suspendPayload } = fieldsOf(interrupt.metadata?.mastra);
  if (typeof toolName !== 'string') return interrupt;
  const calls = [{ id: interrupt.toolCallId, name: toolName, input: args ?? {} }];
  if (type === 'mastra_tool_approval') {
    return { ...interrupt, calls, form: { key: 'approved', takesReason: true }, isStandard: true };
  }
  // A suspended tool goes on with whatever it is given. Only its schema can say that it would heed a no.
  const isDeclared = isRecord(interrupt.responseSchema?.properties) || !interrupt.form?.key;
  const form = interrupt.form && { ...interrupt.form, ...(!isDeclared && { takesNoDenial: true }) };
  return { ...interrupt, calls, form, value: suspendPayload };
}
