import type { LanguageModel } from 'ai';
import MarkdownIt from 'markdown-it';
import type { KnowledgeBaseDocument } from 'toolcards/server';

type Model = Extract<LanguageModel, { specificationVersion: 'v3' }>;
type Message = Parameters<Model['doStream']>[0]['prompt'][number];
type Part = Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer P> ? P : never;

const LABEL = '**Stand-in model.** I only search for your words and quote the manual.';
const QUOTED_PASSAGES = 2;
const QUOTE_LENGTH = 200;
const MAX_QUERY_LENGTH = 1000;

/** Stands in for a language model: it searches for the question, and quotes what it finds. */
export const standInModel: Model = {
  specificationVersion: 'v3',
  provider: 'toolcards',
  modelId: 'stand-in',
  supportedUrls: {},
  doGenerate: () => Promise.reject(new Error('The stand-in model only streams.')),
  async doStream({ prompt }) {
    const last = prompt.at(-1);
    const parts = last?.role === 'user' ? search(last) : say(`${LABEL}\n\n${describeResult(last)}`);
    return {
      stream: new ReadableStream({
        start(controller) {
          for (const part of parts) controller.enqueue(part);
          controller.close();
        },
      }),
    };
  },
};

function search({ content }: Extract<Message, { role: 'user' }>): Part[] {
  const question = content.map((part) => (part.type === 'text' ? part.text : '')).join(' ');
  const input = JSON.stringify({ query: question.slice(0, MAX_QUERY_LENGTH) });
  return [
    { type: 'tool-call', toolCallId: crypto.randomUUID(), toolName: 'search_knowledge_base', input },
    finish('tool-calls'),
  ];
}

function describeResult(message: Message | undefined): string {
  const result = message?.role === 'tool' ? message.content.at(-1) : undefined;
  if (result?.type !== 'tool-result' || result.output.type !== 'json') return 'The search failed.';
  const passages = result.output.value as unknown as KnowledgeBaseDocument[];
  return (
    passages.slice(0, QUOTED_PASSAGES).map(quote).join('\n\n') || 'Nothing in it matches. Try other words.'
  );
}

/** The start of a passage, in whole blocks, so that no table or code is cut. */
function quote({ title, url, content }: KnowledgeBaseDocument): string {
  const lines = content.split('\n');
  let opening = '';
  for (const { level, map } of new MarkdownIt().parse(content, {})) {
    if (level === 0 && map && opening.length < QUOTE_LENGTH) opening = lines.slice(0, map[1]).join('\n');
  }
  return `[${title}](<${url}>)\n\n${opening.trim().replace(/^/gm, '> ')}`;
}

function say(delta: string): Part[] {
  const id = 'answer';
  return [
    { type: 'text-start', id },
    { type: 'text-delta', id, delta },
    { type: 'text-end', id },
    finish('stop'),
  ];
}

function finish(unified: 'stop' | 'tool-calls'): Part {
  const inputTokens = { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 };
  const outputTokens = { total: 0, text: 0, reasoning: 0 };
  return { type: 'finish', finishReason: { unified, raw: undefined }, usage: { inputTokens, outputTokens } };
}
