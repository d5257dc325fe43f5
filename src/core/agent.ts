import { checkOptions, type AgentOptions, type RuntimeOptions } from './agent-options';
import type { Call } from './call/call';
import { ApprovalGate } from './run/approval-gate';
import { CallEvents } from './run/call-events';
import { ToolLooks } from './run/tool-looks';
import { Conversation } from './conversation/conversation';
import { createId } from './create-id';
import type { ApproveOptions, RejectOptions, ToolCallDisplay } from './call/display';
import type { ConversationMessage } from './conversation/messages';
import { Notifier } from './run/notifier';
import type { Runtime } from './run/runtime';
import type { SavedConversation } from './saved/format';
import { restore } from './saved/restore';
import { save } from './saved/save';
import { Turn } from './run/turn';

/**
 * Runs a conversation: sends requests, runs tools, waits for approvals. Its methods are bound, so they may
 * be passed around. An action that does not apply does nothing.
 */
export class Agent<Context = unknown> {
  readonly #notifier = new Notifier();
  readonly #runtime: Runtime & { options: RuntimeOptions };
  #conversation = new Conversation();
  #gate: ApprovalGate;
  #turn: Turn | undefined;
  #toldMessages: ConversationMessage[];
  #toldStreaming: boolean;

  constructor(options: AgentOptions<Context>) {
    checkOptions(options as RuntimeOptions);
    const defer = (effect: () => void): void => this.#notifier.defer(effect);
    this.#runtime = {
      options: options as RuntimeOptions,
      looks: new ToolLooks(),
      commit: this.#commit,
      commitSoon: () => this.#notifier.schedule(this.#commit),
      defer,
      emit: (event) => defer(() => this.#runtime.options.onEvent?.(event)),
    };
    this.#gate = this.#createGate();
    this.#runtime.looks.update(this.#runtime.options);
    this.#matchCallsToTools(false);
    if (options.initialConversation) this.#replaceConversation(restore(options.initialConversation));
    this.#toldMessages = this.getMessages();
    this.#toldStreaming = this.getIsStreaming();
  }

  readonly getMessages = (): ConversationMessage[] => this.#conversation.messages;

  /** True for a whole turn, approvals included. */
  readonly getIsStreaming = (): boolean => this.#turn?.isOver === false;

  /** `null` until the first message. */
  readonly getThreadId = (): string | null => this.#conversation.threadId;

  readonly getToolCall = (id: string): ToolCallDisplay | undefined =>
    this.#conversation.calls.get(id)?.display;

  /** Calls `listener` after any change or, given a call's id, after changes to that call alone. */
  readonly subscribe = (listener: () => void, toolCallId?: string): (() => void) =>
    this.#notifier.subscribe(listener, toolCallId);

  /** Merges `options` into the present ones. The conversation goes on undisturbed. */
  readonly updateOptions = (options: Partial<AgentOptions<Context>>): void => {
    const merged = { ...this.#runtime.options, ...options } as RuntimeOptions;
    checkOptions(merged);
    this.#runtime.options = merged;
    this.#matchCallsToTools(this.#runtime.looks.update(merged));
    // The provider updates its options at a time when React allows no render, so listeners hear later.
    if (this.#conversation.changedCalls.size > 0) this.#runtime.commitSoon();
  };

  /** Runs a turn, after stopping any under way. Resolves at its end and never rejects. Ignores blank text. */
  readonly sendMessage = (text: string): Promise<void> => {
    if (typeof text !== 'string' || !text.trim()) return Promise.resolve();
    this.#turn?.stop();
    this.#conversation.add({ kind: 'user', id: createId(), content: text });
    this.#runtime.emit({ type: 'message_sent', data: { messageLength: text.length } });
    const { done } = this.#openTurn();
    this.#commit();
    return done;
  };

  readonly approveToolCall = (id: string, options?: ApproveOptions): void =>
    this.#withCall(id, (call) => this.#gate.approve(call, options ?? {}));

  readonly rejectToolCall = (id: string, options?: RejectOptions): void =>
    this.#withCall(id, (call) => this.#gate.reject(call, options ?? {}));

  /** Stops one call. The turn goes on. */
  readonly cancelToolCall = (id: string): void => this.#withCall(id, (call) => this.#gate.cancel(call));

  /** Runs a call that has `canRetry` again, asking first if it needs approval, and goes on from there. */
  readonly retryToolCall = (id: string): void =>
    this.#withCall(id, (call) => {
      if (!call.canRetry) return;
      this.#openTurn().rewind();
      this.#conversation.dropAfterLastCall();
      this.#gate.retry(call);
    });

  /**
   * After a failed request, drops its error and its unfinished text, and asks the model again. No call runs
   * again. Resolves at the turn's end and never rejects.
   */
  readonly retryResponse = (): Promise<void> => {
    if (this.#conversation.entries.at(-1)?.kind !== 'error') return Promise.resolve();
    this.#conversation.dropAfterLastCall();
    const { done } = this.#openTurn();
    this.#commit();
    return done;
  };

  readonly stopGeneration = (): void => {
    this.#turn?.stop();
    this.#commit();
  };

  readonly resetConversation = (): void => {
    this.#replaceConversation(new Conversation());
    this.#runtime.emit({ type: 'conversation_reset', data: {} });
    this.#commit();
  };

  /** The conversation as plain JSON, at any moment of a turn. */
  readonly exportConversation = (): SavedConversation => save(this.#conversation);

  /**
   * Replaces the conversation with a saved one, or its JSON text. It runs nothing and sends nothing. For a
   * damaged or newer file it throws with the cause, and changes nothing.
   */
  readonly importConversation = (saved: SavedConversation | string): void => {
    this.#replaceConversation(restore(saved));
    this.#commit();
  };

  #openTurn(): Turn {
    if (!this.#turn || this.#turn.isOver)
      this.#turn = new Turn(this.#runtime, this.#conversation, this.#gate);
    return this.#turn;
  }

  #withCall(id: string, act: (call: Call) => void): void {
    const call = this.#conversation.calls.get(id);
    if (!call) return;
    act(call);
    this.#commit();
  }

  #createGate(): ApprovalGate {
    return new ApprovalGate(this.#runtime, new CallEvents(this.#runtime, () => this.getThreadId() ?? ''));
  }

  #matchCallsToTools(looksMayDiffer: boolean): void {
    const { options, looks } = this.#runtime;
    this.#conversation.setToolNames((options.tools ?? []).map(({ name }) => name));
    if (!looksMayDiffer) return;
    for (const call of this.#conversation.calls.values()) {
      call.dispatch({ type: 'add_look', look: looks.of(call.state) });
    }
  }

  #replaceConversation(conversation: Conversation): void {
    this.#turn?.stop();
    this.#turn = undefined;
    for (const id of this.#conversation.calls.keys()) this.#notifier.mark(id);
    this.#conversation = conversation;
    this.#gate = this.#createGate();
    for (const call of conversation.calls.values()) this.#runtime.looks.learnFrom(call.state);
    this.#matchCallsToTools(true);
    // The only open calls of a restored conversation are those that wait for a person.
    for (const call of conversation.openCalls) this.#gate.refresh(call);
    if (conversation.openCalls.size > 0) this.#openTurn();
  }

  readonly #commit = (): void => {
    this.#turn?.advance();
    const { messages, changedCalls } = this.#conversation;
    const isStreaming = this.getIsStreaming();
    if (messages !== this.#toldMessages) this.#notifier.defer(this.#tellMessages);
    if (isStreaming !== this.#toldStreaming) this.#notifier.defer(this.#tellStreaming);
    if (messages !== this.#toldMessages || isStreaming !== this.#toldStreaming) this.#notifier.mark();
    for (const id of changedCalls) this.#notifier.mark(id);
    changedCalls.clear();
    this.#toldMessages = messages;
    this.#toldStreaming = isStreaming;
    this.#notifier.flush();
  };

  readonly #tellMessages = (): void => this.#runtime.options.onMessagesChange?.(this.getMessages());

  readonly #tellStreaming = (): void => this.#runtime.options.onStreamingChange?.(this.getIsStreaming());
}
