import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAI as createOpenAI7 } from 'ai7-openai';
import type { PromptMessage } from '../strict-provider';
import { PAGE, type Provider, type ProviderStep, type Wire } from './provider-server';

/** Each item of an answer in the Responses API, followed by the events between its start and its end. */
function* items({ text, calls = [], search }: ProviderStep, n: number) {
  const summary = { item_id: `rs_${n}`, summary_index: 0 };
  yield [
    { type: 'reasoning', id: `rs_${n}`, encrypted_content: `sig-${n}`, summary: [] },
    { type: 'response.reasoning_summary_part.added', ...summary },
    { type: 'response.reasoning_summary_text.delta', ...summary, delta: `Thought ${n}` },
    { type: 'response.reasoning_summary_part.done', ...summary },
  ];
  if (search) {
    const action = { type: 'search', query: 'tides', sources: [{ type: 'url', url: PAGE.url }] };
    yield [{ type: 'web_search_call', id: `ws_${n}`, status: 'completed', action }];
  }
  if (text) {
    yield [
      { type: 'message', id: `msg_${n}`, role: 'assistant', content: [{ type: 'output_text', text }] },
      { type: 'response.output_text.delta', item_id: `msg_${n}`, delta: text },
    ];
  }
  for (const [call_id, name, input] of calls) {
    const [id, delta] = [`fc_${call_id}`, JSON.stringify(input)];
    yield [
      { type: 'function_call', id, call_id, name, arguments: delta, status: 'completed' },
      { type: 'response.function_call_arguments.delta', item_id: id, delta },
    ];
  }
}

function toMessages(input): PromptMessage[] {
  const messages: PromptMessage[] = [];
  function step() {
    const last = messages.at(-1);
    if (last?.role === 'assistant') return last;
    const next = {
      role: 'assistant' as const,
      text: '',
      calls: [] as { id: string; name: string; input: unknown }[],
    };
    messages.push(next);
    return next;
  }
  for (const { type, role, content, call_id: id, name, arguments: args, output } of input) {
    const text = Array.isArray(content)
      ? content.map((part) => part.text ?? `[${part.type}]`).join('')
      : content;
    if (role === 'user') messages.push({ role, text });
    else if (role === 'assistant') step().text += text;
    else if (type === 'function_call') step().calls.push({ id, name, input: JSON.parse(args) });
    else if (type === 'function_call_output') messages.push({ role: 'tool', id, text: output });
  }
  return messages;
}

function wire(): Wire {
  const stored = new Map<string, object>();
  /** The item that came after each item of reasoning. */
  const followers = new Map<string, Record<string, unknown>>();
  const resolve = ({ input }) =>
    input.map((item) => (item.type === 'item_reference' ? (stored.get(item.id) ?? item) : item));

  return {
    answer(step, n) {
      const all = [...items(step, n)] as Record<string, unknown>[][];
      const finished = step.ending === 'hang' ? all.slice(0, -1) : all;
      for (const [item] of finished) stored.set(String(item!.id), item!);
      followers.set(`rs_${n}`, all[1]?.[0] ?? {});
      const events = [
        { type: 'response.created', response: { id: `resp_${n}`, created_at: 1, model: 'gpt-5' } },
        ...all.flatMap(([item, ...between], output_index) => [
          { type: 'response.output_item.added', output_index, item },
          ...between.map((event) => ({ ...event, output_index })),
          { type: 'response.output_item.done', output_index, item },
        ]),
      ];
      if (step.ending === 'hang') return events.slice(0, -1);
      const usage = { input_tokens: 1, output_tokens: 1 };
      const end = step.ending
        ? {
            type: 'response.incomplete',
            response: { usage, incomplete_details: { reason: 'max_output_tokens' } },
          }
        : { type: 'response.completed', response: { usage } };
      return [...events, end];
    },
    read: (body) => ({
      tools: (body.tools ?? []).filter(({ type }) => type === 'function'),
      messages: toMessages(resolve(body)),
    }),
    *faults(body) {
      const input = resolve(body);
      const ids = input.flatMap(({ id }) => id ?? []);
      if (new Set(ids).size < ids.length) yield 'two items have one id';
      if (body.store === false && body.input.some(({ type }) => type === 'item_reference'))
        yield 'an item is referred to, but none is stored';
      for (const [index, item] of input.entries()) {
        if (item.type === 'item_reference') yield `the item ${item.id} was not found`;
        if (item.type !== 'reasoning' || body.store === false) continue;
        const [next, follower] = [input[index + 1] ?? {}, followers.get(item.id)];
        const isFollowed = next.id
          ? next.id === follower?.id
          : next.call_id && next.call_id === follower?.call_id;
        if (!isFollowed) yield `${item.id} was provided without its required following item`;
      }
    },
    signatures: (body) => resolve(body).flatMap((item) => item.encrypted_content ?? []),
  };
}

export const OPENAI: Provider = {
  name: 'OpenAI',
  wire,
  connect(major, baseURL) {
    const create = major === 6 ? createOpenAI : (createOpenAI7 as unknown as typeof createOpenAI);
    const openai = create({ baseURL, apiKey: 'dummy' });
    return { model: openai('gpt-5'), tools: { web_search: openai.tools.webSearch() as never } };
  },
  providerOptions: { openai: { reasoningSummary: 'auto' } },
};

export const OPENAI_UNSTORED: Provider = {
  ...OPENAI,
  name: 'OpenAI with store: false',
  providerOptions: { openai: { reasoningSummary: 'auto', store: false } },
};
