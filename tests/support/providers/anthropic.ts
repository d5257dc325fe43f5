import { isDeepStrictEqual } from 'node:util';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createAnthropic as createAnthropic7 } from 'ai7-anthropic';
import type { PromptMessage } from '../strict-provider';
import { PAGE, type Provider, type ProviderStep, type Wire } from './provider-server';

const FOUND = [{ type: 'web_search_result', ...PAGE, encrypted_content: 'sealed', page_age: null }];
const FAILED = { type: 'web_search_tool_result_error', error_code: 'max_uses_exceeded' };

const json = (input: object) => ({ type: 'input_json_delta', partial_json: JSON.stringify(input) });

/** Each block of an answer, followed by its deltas. */
function* blocks({ text, calls = [], search }: ProviderStep, n: number) {
  const result = {
    type: 'web_search_tool_result',
    tool_use_id: 'srvtoolu_1',
    content: search === 'failed' ? FAILED : FOUND,
  };
  if (search === 'result') yield [result];
  yield [
    { type: 'thinking', thinking: '' },
    { type: 'thinking_delta', thinking: `Thought ${n}` },
    { type: 'signature_delta', signature: `sig-${n}` },
  ];
  if (search && search !== 'result') {
    yield [
      { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: {} },
      json({ query: 'tides' }),
    ];
    if (search !== 'call') yield [result];
  }
  if (text)
    yield [
      { type: 'text', text: '' },
      { type: 'text_delta', text },
    ];
  for (const [id, name, input] of calls) yield [{ type: 'tool_use', id, name, input: {} }, json(input)];
}

function answer(step: ProviderStep, n: number) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const events = [
    {
      type: 'message_start',
      message: { id: `msg_${n}`, model: 'claude-sonnet-4-5', role: 'assistant', usage },
    },
    ...[...blocks(step, n)].flatMap(([content_block, ...deltas], index) => [
      { type: 'content_block_start', index, content_block },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
  ];
  if (step.ending === 'hang') return events.slice(0, -1);
  const stop_reason =
    step.ending === 'token-limit'
      ? 'max_tokens'
      : step.calls
        ? 'tool_use'
        : step.search === 'call' || step.ending === 'pause'
          ? 'pause_turn'
          : 'end_turn';
  return [...events, { type: 'message_delta', delta: { stop_reason }, usage }, { type: 'message_stop' }];
}

const ofType = (content, type: string) => content.filter((block) => block.type === type);
const allBlocks = ({ messages }) => messages.flatMap(({ content }) => content);

function readMessage({ role, content }): PromptMessage[] {
  const text = content.map((block) => (block.source ? `[${block.type}]` : (block.text ?? ''))).join('');
  if (role === 'assistant') {
    const calls = ofType(content, 'tool_use').map(({ id, name, input }) => ({ id, name, input }));
    return [{ role, text, calls }];
  }
  const results = ofType(content, 'tool_result').map((block) => ({
    role: 'tool',
    id: block.tool_use_id,
    text: block.content,
  }));
  return text ? [...results, { role, text }] : results;
}

function wire(): Wire {
  let read: unknown[] = [];
  return {
    answer,
    read({ messages, tools = [] }) {
      // A paused answer goes back as the last message, and the model carries on with it.
      const isPaused = messages.at(-1).content.at(-1).type === 'server_tool_use';
      return {
        tools: tools
          .filter((tool) => tool.input_schema)
          .map(({ name, input_schema }) => ({ name, parameters: input_schema })),
        messages: messages.slice(0, isPaused ? -1 : undefined).flatMap(readMessage),
      };
    },
    *faults(body) {
      const sent = allBlocks(body);
      const changed = read.findIndex((block, index) => !isDeepStrictEqual(block, sent[index]));
      if (changed >= 0) yield `${JSON.stringify(read[changed])} became ${JSON.stringify(sent[changed])}`;
      read = sent;

      for (const { thinking, signature } of ofType(sent, 'thinking')) {
        if (thinking !== signature.replace('sig-', 'Thought '))
          yield `${signature} does not match its thinking`;
      }
      if (ofType(sent, 'text').some(({ text }) => !text.trim())) yield 'a text block is empty';
      const last = body.messages.findLast(({ role }) => role === 'assistant')?.content ?? [];
      if (ofType(last, 'tool_use').length > 0 && ofType(last, 'thinking').length === 0)
        yield 'the last calls came without their thinking';
      const results = ofType(sent, 'web_search_tool_result').map((block) => block.tool_use_id);
      const searches = ofType(sent, 'server_tool_use');
      if (new Set(results).size < results.length || results.length > searches.length)
        yield 'a search result answers no open call';
      const goesOn = ofType(body.messages.at(-1).content, 'text').length === 0;
      for (const search of searches) {
        if (!results.includes(search.id) && !(goesOn && last.includes(search)))
          yield `${search.id} has no result`;
      }
    },
    forgetRead: () => void (read = []),
    signatures: (body) => ofType(allBlocks(body), 'thinking').map(({ signature }) => signature),
  };
}

export const ANTHROPIC: Provider = {
  name: 'Anthropic',
  wire,
  connect(major, baseURL) {
    const create = major === 6 ? createAnthropic : (createAnthropic7 as unknown as typeof createAnthropic);
    const anthropic = create({ baseURL, apiKey: 'dummy' });
    return {
      model: anthropic('claude-sonnet-4-5'),
      tools: { web_search: anthropic.tools.webSearch_20250305() as never },
    };
  },
  providerOptions: { anthropic: { thinking: { type: 'enabled', budgetTokens: 1024 } } },
};
