import { findTool } from '../agent-options';
import type { Call, CallFields } from '../call/call';
import { copyData } from '../values/copy-data';
import { describeError } from '../values/describe-error';
import type { Json } from '../values/json';
import type { ToolProgress } from '../call/display';
import type { Runtime } from './runtime';
import { toJson } from '../values/to-json';
import type { ToolDefinition } from '../tool';

type ToolTask<Value> = (tool: ToolDefinition, args: Record<string, unknown>, context: unknown) => Value;

/** A longer delay makes `setTimeout` fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Runs the browser's tools. */
export class ToolRunner {
  readonly #runtime: Runtime;
  #lastStart: Promise<unknown> = Promise.resolve();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** Only the move to `executing` leads to `execute`, and the table allows that move once per attempt. */
  start(call: Call): void {
    if (call.move('executing', { startedAt: Date.now() })) void this.#run(call, call.beginWork());
  }

  /**
   * Calls `task` with the newest tool and context, and its own copy of the arguments on the card, unless
   * `work` is void by then. Tasks begin one after another, so that each sees what the last one changed, but
   * none waits for another to end. None begins before the commit that follows this call.
   */
  withNewestTool<Value>(call: Call, work: AbortController, task: ToolTask<Value>): Promise<Awaited<Value>> {
    const begun = this.#lastStart.then(async () => {
      if (call.work === work) await this.#runtime.options.beforeToolRuns?.();
      if (call.work !== work) throw new Error('The call has ended.');
      const { options } = this.#runtime;
      const tool = findTool(options, call.name);
      if (!tool) throw new Error(`The tool "${call.name}" was removed before it could run.`);
      // Wrapped, so that the queue does not wait for a promise that the task returns.
      return { outcome: task(tool, copyData(call.display.arguments), options.context) };
    });
    this.#lastStart = begun.catch(() => {});
    return begun.then(({ outcome }) => outcome) as Promise<Awaited<Value>>;
  }

  async #run(call: Call, work: AbortController): Promise<void> {
    const timeoutMs = findTool(this.#runtime.options, call.name)?.timeoutMs;
    const timer =
      timeoutMs === undefined || timeoutMs > MAX_TIMER_MS
        ? undefined
        : setTimeout(() => this.#timeOut(call, work, timeoutMs), timeoutMs);
    work.signal.addEventListener('abort', () => clearTimeout(timer));
    const reportProgress = (progress: ToolProgress): void => {
      if (call.work !== work) return;
      call.update({ progress: { ...progress } });
      this.#runtime.commitSoon();
    };
    try {
      const { result, modelOutput } = await this.withNewestTool(call, work, async (tool, args, context) => {
        const result: unknown = await tool.execute(args, context, {
          id: call.id,
          signal: work.signal,
          reportProgress,
        });
        return { result, modelOutput: call.work === work ? await forModel(tool, result, call) : null };
      });
      if (call.work === work) call.facts.modelOutput = modelOutput;
      this.#end(call, work, 'completed', { result });
    } catch (thrown) {
      this.#end(call, work, 'error', { error: describeError(thrown) });
    } finally {
      clearTimeout(timer);
    }
  }

  #timeOut(call: Call, work: AbortController, timeoutMs: number): void {
    const error = `Timed out after ${timeoutMs / 1000} s. It may have taken effect.`;
    this.#runtime.defer(() => work.abort(new DOMException(error, 'TimeoutError')));
    this.#end(call, work, 'error', { error });
  }

  #end(call: Call, work: AbortController, status: 'completed' | 'error', fields: CallFields): void {
    if (call.work !== work) return;
    call.move(status, fields);
    const { id: toolCallId, name: toolName, durationMs = 0 } = call.display;
    this.#runtime.emit({ type: 'tool_executed', data: { toolCallId, toolName, status, durationMs } });
    this.#runtime.commit();
  }
}

async function forModel(tool: ToolDefinition, result: unknown, call: Call): Promise<Json> {
  if (!tool.toModelOutput) return toJson(result);
  try {
    return toJson(await tool.toModelOutput(result, copyData(call.display.arguments)));
  } catch (thrown) {
    // The tool did run, so this is no failure; and the whole result may hold what was meant to stay here.
    return `The tool ran, but its result could not be prepared for you: ${describeError(thrown)}`;
  }
}
