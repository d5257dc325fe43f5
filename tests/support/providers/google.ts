import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createGoogleGenerativeAI as createGoogle7 } from 'ai7-google';
import type { PromptMessage } from '../strict-provider';
import type { Provider, ProviderStep, Wire } from './provider-server';

function answer({ text, picture, calls = [], search, ending }: ProviderStep, n: number) {
  const searched = { toolType: 'GOOGLE_SEARCH_WEB', id: `search_${n}` };
  const said = [
    ...(text ? [{ text }] : []),
    ...(picture ? [{ inlineData: { mimeType: 'image/png', data: picture } }] : []),
  ];
  const called = calls.map(([id, name, args]) => ({ functionCall: { id, name, args } }));
  // The signature is on the first call, or else on the text. An answer that is cut short never gets one.
  if (ending !== 'hang') Object.assign(called[0] ?? said[0] ?? {}, { thoughtSignature: `sig-${n}` });
  const parts = [
    { text: `Thought ${n}`, thought: true },
    ...(search
      ? [
          { toolCall: { ...searched, args: { queries: ['tides'] } }, thoughtSignature: 'of the search' },
          {
            toolResponse: { ...searched, response: { search_suggestions: 'Tides' } },
            thoughtSignature: 'of its result',
          },
        ]
      : []),
    ...said,
    ...called,
  ];
  const events = parts.map((part) => ({ candidates: [{ content: { role: 'model', parts: [part] } }] }));
  if (ending === 'hang') return events;
  const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
  return [...events, { candidates: [{ finishReason: ending ? 'MAX_TOKENS' : 'STOP' }], usageMetadata }];
}

function readContent({ role, parts }): PromptMessage[] {
  const text = parts
    .map((part) => (part.thought ? '' : (part.text ?? (part.inlineData ? '[file]' : ''))))
    .join('');
  if (role === 'model') {
    const calls = parts.flatMap(({ functionCall: call }) =>
      call ? { id: call.id, name: call.name, input: call.args } : [],
    );
    return [{ role: 'assistant', text, calls }];
  }
  const results = parts.flatMap(({ functionResponse: result }) => {
    if (!result) return [];
    const { error, content = error } = result.response;
    return {
      role: 'tool',
      id: result.id,
      text: typeof content === 'string' ? content : JSON.stringify(content),
    };
  });
  return text ? [...results, { role, text }] : results;
}

const wire = (): Wire => ({
  answer,
  read: ({ contents, tools = [] }) => ({
    tools: tools
      .flatMap((tool) => tool.functionDeclarations ?? [])
      .map(({ name, parameters, parametersJsonSchema }) => ({
        name,
        parameters: parametersJsonSchema ?? parameters ?? { type: 'object' },
      })),
    messages: contents.flatMap(readContent),
  }),
  *faults({ contents }) {
    const turnStart = contents.findLastIndex(
      ({ role, parts }) => role === 'user' && parts.some(({ text }) => text),
    );
    for (const [index, { parts }] of contents.entries()) {
      if (parts.length === 0) yield `content ${index} has no parts`;
      const count = (among, key: string) => among.filter((part) => part[key]).length;
      if (count(parts, 'functionCall') !== count(contents[index + 1]?.parts ?? [], 'functionResponse')) {
        yield `the calls of content ${index} are not answered together`;
      }
      if (count(parts, 'toolCall') !== count(parts, 'toolResponse'))
        yield `a search in content ${index} lacks its call or result`;
      if (parts.some((part) => (part.toolCall || part.toolResponse) && !part.thoughtSignature))
        yield 'a search lacks its signature';
      const first = parts.find((part) => part.functionCall);
      if (index > turnStart && first && !first.thoughtSignature?.startsWith('sig-'))
        yield `${first.functionCall.name} lacks its thought signature`;
    }
  },
  signatures: ({ contents }) =>
    contents
      .flatMap(({ parts }) => [...new Set(parts.map((part) => part.thoughtSignature))])
      .filter((each) => each?.startsWith('sig-')),
});

export const GOOGLE: Provider = {
  name: 'Google',
  wire,
  connect(major, baseURL) {
    const create =
      major === 6 ? createGoogleGenerativeAI : (createGoogle7 as unknown as typeof createGoogleGenerativeAI);
    const google = create({ baseURL, apiKey: 'dummy' });
    return {
      model: google('gemini-3-pro-preview'),
      tools: { google_search: google.tools.googleSearch({}) as never },
    };
  },
  providerOptions: { google: { thinkingConfig: { includeThoughts: true } } },
};
