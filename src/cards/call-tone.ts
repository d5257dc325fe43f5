import type { ToolCallDisplay } from '../core/call/display';
import type { ToolPresentation } from '../core/tool';

/** A call that was destructive when it was made stays so, whatever has become of its tool. */
export function toneOf(call: ToolCallDisplay, tool: ToolPresentation): ToolPresentation['tone'] {
  return call.tone === 'destructive' ? call.tone : (tool.tone ?? call.tone);
}
