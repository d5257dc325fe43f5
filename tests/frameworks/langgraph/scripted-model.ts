import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessageChunk } from '@langchain/core/messages';
import { ChatGenerationChunk } from '@langchain/core/outputs';
import { convertToOpenAITool } from '@langchain/core/utils/function_calling';
import type { PromptMessage } from '../../support/strict-provider';
import type { Backend } from '../support/backend';

/** The backend's model, in the form of a LangChain chat model. It streams as OpenAI's does. */
export class ScriptedModel extends BaseChatModel {
  constructor(
    private backend: Backend,
    private tools = [],
  ) {
    super({});
  }

  _llmType() {
    return 'scripted';
  }

  bindTools(tools) {
    const definitions = tools.map((tool) => convertToOpenAITool(tool).function);
    return new ScriptedModel(this.backend, definitions);
  }

  async *_streamResponseChunks(messages, _options, run) {
    const system = messages.filter(({ type }) => type === 'system').map(({ text }) => text);
    const prompt = { tools: this.tools, messages: messages.flatMap(toPromptMessage) };
    const { text, calls } = this.backend.reply(prompt, system.join('\n'));
    const id = `reply_${this.backend.prompts.length}`;
    const pieces = [
      ...(text ? [{ content: text }] : calls.flatMap(callPieces)),
      { response_metadata: { finish_reason: text ? 'stop' : 'tool_calls' } },
    ];
    for (const piece of pieces) {
      const message = new AIMessageChunk({ id, content: '', ...piece });
      const chunk = new ChatGenerationChunk({ message, text: message.text });
      yield chunk;
      await run?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk });
    }
  }

  async _generate(messages, options, run) {
    let whole;
    for await (const chunk of this._streamResponseChunks(messages, options, run)) {
      whole = whole?.concat(chunk) ?? chunk;
    }
    return { generations: [whole] };
  }
}

function callPieces({ id, name, input }, index: number) {
  return [
    { tool_call_chunks: [{ index, id, name, args: '' }] },
    { tool_call_chunks: [{ index, args: JSON.stringify(input) }] },
  ];
}

function toPromptMessage(message): PromptMessage[] {
  const { type, text } = message;
  if (type === 'system') return [];
  if (type === 'human') return [{ role: 'user', text }];
  if (type === 'tool') return [{ role: 'tool', id: message.tool_call_id, text }];
  const calls = (message.tool_calls ?? []).map(({ id, name, args }) => ({ id, name, input: args }));
  return [{ role: 'assistant', text, calls }];
}
