import { findPresentation, findTool, type ToolEventData } from '../agent-options';
import { parseInput } from '../values/argument-text';
import type { Call } from '../call/call';
import { copyData } from '../values/copy-data';
import type { JsonObject } from '../values/json';
import type { ApproveOptions, RejectOptions } from '../call/display';
import type { Runtime } from './runtime';
import { describeInputErrors, failure, validate, type Validation } from '../schema/validate';
import { toJson } from '../values/to-json';
import type { ToolDefinition } from '../tool';
import { ToolRunner } from './tool-runner';

/** Decides whether a call may run. It is the only way to `ToolRunner`, and lives as long as one conversation. */
export class CallControl {
  readonly #runtime: Runtime;
  readonly #runner: ToolRunner;
  readonly #remembered = new Set<string>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#runner = new ToolRunner(runtime);
  }

  /** Derives a browser call's arguments from its whole input. Without its tool, the input stays unchecked. */
  check(call: Call, input: JsonObject): void {
    call.facts.uncheckedInput = input;
    call.update({ arguments: input });
    const tool = findTool(this.#runtime.options, call.name);
    if (!tool) return;
    this.#validate(call, tool, input, (result) => {
      call.facts.uncheckedInput = undefined;
      call.update({ input, arguments: result.errors ? input : result.value, inputErrors: result.errors });
      if (call.facts.released) this.#dispatch(call);
    });
  }

  /** Takes over a call whose response has ended properly without an outcome for it. */
  release(call: Call): void {
    call.facts.released = true;
    if (!call.onServer) {
      call.update({});
      if (call.status === 'pending' && !call.work) this.#dispatch(call);
    } else if (call.status === 'approval_requested') {
      if (this.#remembered.has(rememberKey(call))) this.#allow(call);
    } else if (call.isOpen && !call.awaitsRequest) {
      const { inputErrors } = call.display;
      const error = inputErrors ? describeInputErrors(inputErrors) : this.#noSuchTool(call);
      call.move('error', { error, startedAt: undefined, durationMs: undefined });
    }
  }

  approve(call: Call, { input, remember }: ApproveOptions): void {
    if (call.status !== 'approval_requested' || call.work) return;
    const allow = (): void => {
      const offered = findPresentation(this.#runtime.options, call.display)?.approvalOptions?.remember;
      if (remember && offered) this.#remembered.add(rememberKey(call));
      this.#runtime.emit({ type: 'tool_approved', data: eventData(call) });
      this.#allow(call);
    };
    if (call.onServer) {
      if (input === undefined) allow();
      else call.update({ inputErrors: failure('The server runs this call, so it cannot be edited.').errors });
      return;
    }
    const tool = this.#toolOrFail(call);
    if (!tool) return;
    const allowAsShown = (): void => this.#withTodaysArguments(call, tool, allow);
    if (input === undefined) allowAsShown();
    else this.#edit(call, tool, input, allow, allowAsShown);
  }

  reject(call: Call, options: RejectOptions): void {
    if (call.status !== 'approval_requested') return;
    const reason = (typeof options.reason === 'string' && options.reason.trim()) || undefined;
    if (call.facts.serverAsked) call.facts.approval = { approved: false, ...(reason && { reason }) };
    call.move('denied', { denialReason: reason });
    this.#runtime.emit({ type: 'tool_denied', data: eventData(call) });
  }

  cancel(call: Call): void {
    // Nothing here can stop the server's work, and the card must not say that it did.
    if (!call.onServer || call.status === 'approval_requested' || call.awaitsRequest) this.stop(call);
  }

  retry(call: Call, tool: ToolDefinition): void {
    this.#withTodaysArguments(call, tool, () => this.#dispatch(call));
  }

  /** Shows a restored waiting call as today's schema derives it, where that takes no waiting. */
  refresh(call: Call): void {
    const tool = call.onServer ? undefined : findTool(this.#runtime.options, call.name);
    const outcome = tool && validate(tool.parameters, call.display.input);
    if (!outcome || outcome instanceof Promise || outcome.errors) return;
    call.isRestored = false;
    call.update({ arguments: outcome.value });
  }

  stop(call: Call): void {
    const { work } = call;
    if (!call.move('stopped')) call.endWork();
    if (work) this.#runtime.defer(() => work.abort());
  }

  #dispatch(call: Call): void {
    const tool = this.#toolOrFail(call);
    if (!tool) return;
    // The tool was missing when the arguments arrived.
    if (call.facts.uncheckedInput) return this.check(call, call.facts.uncheckedInput);
    const { inputErrors } = call.display;
    const { needsApproval } = tool;
    if (inputErrors) call.move('error', { error: describeInputErrors(inputErrors) });
    else if (this.#remembered.has(rememberKey(call))) this.#allow(call);
    else if (call.facts.serverAsked) call.move('approval_requested');
    else if (typeof needsApproval === 'function') void this.#askPolicy(call);
    else if (needsApproval) call.move('approval_requested');
    else this.#allow(call);
  }

  async #askPolicy(call: Call): Promise<void> {
    const work = call.beginWork();
    const mustAsk = await this.#runner
      .withNewestTool(call, work, ({ needsApproval }, args, context) =>
        typeof needsApproval === 'function' ? needsApproval(args, context) : needsApproval,
      )
      .catch(() => true);
    if (call.work !== work) return;
    if (mustAsk) call.move('approval_requested');
    else this.#allow(call);
    this.#runtime.commit();
  }

  #allow(call: Call): void {
    if (call.facts.serverAsked) call.facts.approval = { approved: true };
    if (call.onServer) call.move('executing');
    else this.#runner.start(call);
  }

  #edit(
    call: Call,
    tool: ToolDefinition,
    edited: unknown,
    allow: () => void,
    allowAsShown: () => void,
  ): void {
    let input: unknown;
    try {
      const parsed = parseInput(edited);
      if (parsed.problem) throw new Error(parsed.problem);
      input = copyData(parsed.input, { frozen: true });
    } catch (thrown) {
      return call.update({ inputErrors: failure(thrown).errors });
    }
    if (JSON.stringify(input) === JSON.stringify(call.display.input)) return allowAsShown();
    this.#validate(call, tool, input, (result) => {
      if (result.errors) return call.update({ inputErrors: result.errors });
      call.facts.edited = true;
      call.isRestored = false;
      call.update({ input, arguments: result.value });
      allow();
    });
  }

  /** Goes on once the arguments on the card are what the schema derives. If they were not, it asks instead. */
  #withTodaysArguments(call: Call, tool: ToolDefinition, goOn: () => void): void {
    if (!call.isRestored) return goOn();
    this.#validate(call, tool, call.display.input, (result) => {
      if (result.errors) {
        const fields = { inputErrors: result.errors, error: describeInputErrors(result.errors) };
        if (!call.move('error', fields)) call.update(fields);
        return;
      }
      const isAsShown =
        JSON.stringify(toJson(result.value)) === JSON.stringify(toJson(call.display.arguments));
      call.isRestored = false;
      call.update({ arguments: result.value });
      if (isAsShown) goOn();
      else call.move('approval_requested');
    });
  }

  /** Calls `then` with the outcome, at once where the schema allows, unless the call has moved on. */
  #validate(call: Call, tool: ToolDefinition, input: unknown, then: (result: Validation) => void): void {
    const work = call.beginWork();
    const finish = (result: Validation): void => {
      if (call.work !== work) return;
      call.endWork();
      then(result);
    };
    const outcome = validate(tool.parameters, input);
    if (outcome instanceof Promise) void outcome.then(finish).then(this.#runtime.commit);
    else finish(outcome);
  }

  #toolOrFail(call: Call): ToolDefinition | undefined {
    const tool = findTool(this.#runtime.options, call.name);
    if (!tool) call.move('error', { error: this.#noSuchTool(call) });
    return tool;
  }

  #noSuchTool({ name }: Call): string {
    const names = this.#runtime.options.tools?.map((tool) => tool.name).join(', ');
    return `There is no tool named "${name}".${names ? ` This app's tools are: ${names}.` : ''}`;
  }
}

function rememberKey(call: Call): string {
  return `${call.display.runsOn}:${call.name}`;
}

function eventData(call: Call): ToolEventData {
  return { toolCallId: call.id, toolName: call.name };
}
