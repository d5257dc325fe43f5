import type { Call } from '../call/call';
import type { DecisionData } from '../events';
import type { Json } from '../values/json';
import { maskSensitive } from '../values/mask-sensitive';
import { createSecrets } from '../values/secrets';
import { MASK } from '../values/sensitive';
import { toJson } from '../values/to-json';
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

function maskedInput({ display, secrets }: Call): Json {
  const { input, sensitive: keys = [] } = display;
  const json = toJson(input ?? display.arguments);
  if (keys.length + secrets.known.length === 0) return json;
  // Input that is not JSON has no keys to go by.
  return typeof json === 'string'
    ? MASK
    : (maskSensitive(json, createSecrets({ keys, values: secrets.known })) as Json);
}
