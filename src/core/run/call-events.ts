import type { Call } from '../call/call';
import { callSecrets } from '../call/mask-call';
import type { DecisionData } from '../events';
import type { Json } from '../values/json';
import { maskInput, maskSensitive } from '../values/mask-sensitive';
import type { Runtime } from './runtime';

/** Reports what happens to calls. This is the one place that decides whether an event carries content. */
export class CallEvents {
  constructor(
    private readonly runtime: Runtime,
    private readonly getThreadId: () => string,
  ) {}

  /** Reports a call that has just been allowed or denied. */
  decided(call: Call, via: DecisionData['via'], waitedMs: number): void {
    const { auditEvents } = this.runtime.options;
    this.runtime.attachedTo?.relay(call, (events, mirror) => events.decided(mirror, via, waitedMs));
    if (via === 'remembered' && !auditEvents) return;
    const { args } = call.state;
    const { denialReason: reason } = call.display;
    this.runtime.emit({
      type: call.phase === 'denied' ? 'tool_denied' : 'tool_approved',
      data: {
        toolCallId: call.id,
        toolName: call.name,
        threadId: this.getThreadId(),
        edited: args.stage === 'accepted' && args.edited,
        waitedMs,
        via,
        ...(auditEvents && { input: maskedInput(call), ...(reason && { reason }) }),
      },
    });
  }

  /** Reports a call whose run has just completed or failed. */
  executed(call: Call): void {
    const { auditEvents } = this.runtime.options;
    this.runtime.attachedTo?.relay(call, (events, mirror) => events.executed(mirror));
    const { status, runsOn, durationMs = 0 } = call.display;
    if (runsOn === 'server' && !auditEvents) return;
    this.runtime.emit({
      type: 'tool_executed',
      data: {
        toolCallId: call.id,
        toolName: call.name,
        status: status === 'completed' ? status : 'error',
        durationMs,
        ...(auditEvents && { threadId: this.getThreadId(), input: maskedInput(call) }),
      },
    });
  }
}

function maskedInput({ display, parent }: Call): Json {
  const input = maskInput(display.input ?? display.arguments, display.sensitive);
  // A sub-call may quote a secret of its parent under any key.
  return parent ? (maskSensitive(input, callSecrets(display)) as Json) : input;
}
