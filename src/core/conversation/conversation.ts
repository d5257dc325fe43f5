import { Call, type CallFacts } from '../call/call';
import { createId } from '../create-id';
import type { JsonObject } from '../values/json';
import type { ToolCallDisplay } from '../call/display';
import type { ContentBlock, ConversationMessage } from './messages';

/** One model call: its text, its tool calls, and any text that came after the first of those. */
export interface Step {
  id: string;
  text: string;
  calls: Call[];
  textAfter: string;
  echo?: JsonObject;
  reply: Reply;
}

/** All that the model said and did in one turn. */
export interface Reply {
  kind: 'reply';
  id: string;
  steps: Step[];
}

export type Entry = Reply | { kind: 'user' | 'error'; id: string; content: string };

/** A conversation's records, and immutable snapshots of them in which what did not change keeps its identity. */
export class Conversation {
  readonly entries: Entry[] = [];
  readonly calls = new Map<string, Call>();
  readonly openCalls = new Set<Call>();
  /** The ids of the calls that changed since listeners last heard. */
  readonly changedCalls = new Set<string>();
  threadId: string | null = null;
  #retryStep: Step | undefined;
  #messages: ConversationMessage[] = [];
  #isStale = false;
  readonly #staleReplies = new Set<Reply>();
  readonly #views = new WeakMap<Entry, ConversationMessage>();
  readonly #repeats = new Map<string, number>();

  get messages(): ConversationMessage[] {
    if (this.#isStale) {
      const messages = this.entries
        .map((entry) => this.#view(entry))
        .filter((message) => message.role === 'user' || message.blocks.length > 0);
      if (!sameItems(messages, this.#messages)) this.#messages = messages;
      this.#staleReplies.clear();
      this.#isStale = false;
    }
    return this.#messages;
  }

  /** The reply to the last user message, if it has begun. */
  get reply(): Reply | undefined {
    const last = this.entries.findLast((entry) => entry.kind !== 'error');
    return last?.kind === 'reply' ? last : undefined;
  }

  add(entry: Entry): void {
    if (entry.kind === 'user') this.#moveRetryTo(undefined);
    this.entries.push(entry);
    this.#isStale = true;
  }

  addStep(id: string = createId()): Step {
    const reply = this.reply ?? { kind: 'reply', id: createId(), steps: [] };
    if (reply !== this.reply) this.add(reply);
    const step: Step = { id, text: '', calls: [], textAfter: '', reply };
    reply.steps.push(step);
    return step;
  }

  addCall(step: Step, display: ToolCallDisplay, facts: CallFacts): Call {
    const call = new Call({ ...display, id: this.#uniqueId(display.id) }, facts, step, this.#onCallChange);
    step.calls.push(call);
    this.calls.set(call.id, call);
    this.#moveRetryTo(step);
    call.offerRetry(true);
    return call;
  }

  setText(step: Step, text: string, textAfter: string): void {
    Object.assign(step, { text, textAfter });
    this.#touch(step.reply);
  }

  /** Offers or withdraws Retry, which only the turn's latest step with calls can have. */
  offerRetry(offered: boolean): void {
    this.#moveRetryTo(offered ? this.reply?.steps.findLast((step) => step.calls.length > 0) : undefined);
  }

  /** Drops the error that ended the last turn, and the steps after its last tool call. */
  dropAfterLastCall(): void {
    while (this.entries.at(-1)?.kind === 'error') this.entries.pop();
    this.#isStale = true;
    const { reply } = this;
    if (!reply) return;
    while (reply.steps.at(-1)?.calls.length === 0) reply.steps.pop();
    this.#touch(reply);
  }

  readonly #onCallChange = (call: Call): void => {
    if (call.isOpen) this.openCalls.add(call);
    else this.openCalls.delete(call);
    this.changedCalls.add(call.id);
    this.#touch(call.step.reply);
  };

  #touch(reply: Reply): void {
    this.#staleReplies.add(reply);
    this.#isStale = true;
  }

  #moveRetryTo(step: Step | undefined): void {
    if (step === this.#retryStep) return;
    for (const call of this.#retryStep?.calls ?? []) call.offerRetry(false);
    for (const call of step?.calls ?? []) call.offerRetry(true);
    this.#retryStep = step;
  }

  #uniqueId(wanted: string): string {
    let id = wanted;
    while (!id || this.calls.has(id)) {
      const count = (this.#repeats.get(wanted) ?? 1) + 1;
      this.#repeats.set(wanted, count);
      id = `${wanted}_${count}`;
    }
    return id;
  }

  #view(entry: Entry): ConversationMessage {
    const before = this.#views.get(entry);
    if (before && !this.#staleReplies.has(entry as Reply)) return before;
    const view = entry.kind === 'reply' ? viewReply(entry, before) : viewText(entry);
    this.#views.set(entry, view);
    return view;
  }
}

function viewText({ kind, id, content }: Exclude<Entry, Reply>): ConversationMessage {
  return kind === 'user'
    ? { id, role: 'user', content }
    : { id, role: 'assistant', content, blocks: [{ type: 'text', content }], isError: true };
}

function viewReply(reply: Reply, before: ConversationMessage | undefined): ConversationMessage {
  const oldBlocks = before?.role === 'assistant' ? before.blocks : [];
  const blocks = reply.steps.flatMap(blocksOf).map((block, index) => {
    const old = oldBlocks[index];
    return old && sameItems(itemsOf(old), itemsOf(block)) ? old : block;
  });
  if (before && sameItems(blocks, oldBlocks)) return before;
  // Concatenation, unlike `join`, does not copy the whole text on each delta.
  let content = '';
  for (const block of blocks) if (block.type === 'text') content += (content && '\n\n') + block.content;
  return { id: reply.id, role: 'assistant', content, blocks };
}

function blocksOf({ text, calls, textAfter }: Step): ContentBlock[] {
  const blocks: ContentBlock[] = [];
  if (text) blocks.push({ type: 'text', content: text });
  if (calls.length > 0) blocks.push({ type: 'tool_calls', toolCalls: calls.map((call) => call.display) });
  if (textAfter) blocks.push({ type: 'text', content: textAfter });
  return blocks;
}

function itemsOf(block: ContentBlock): readonly unknown[] {
  return block.type === 'text' ? [block.content] : block.toolCalls;
}

function sameItems(left: readonly unknown[], right: readonly unknown[]): boolean {
  return left.length === right.length && left.every((item, index) => item === right[index]);
}
