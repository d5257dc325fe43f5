import type { LiveReport } from '../../core/live-report';
import type { TransportEvent } from '../../core/transport';
import { unreadOutput } from './unread-output';

/** Passes on the log and the progress in a `serverTool`'s report. The call remembers how far its log was read. */
export function* readReport(
  call: { id: string; outputEnd?: number },
  report: LiveReport,
): Generator<TransportEvent> {
  const { id, outputEnd = 0 } = call;
  const { text, end, linesBefore } = unreadOutput(report, outputEnd);
  call.outputEnd = end;
  if (end > outputEnd) yield { type: 'tool_output', id, text, droppedLines: linesBefore };
  if (report.progress) yield { type: 'tool_progress', id, progress: report.progress };
}
