import type { TransportEvent, TransportRequest } from '../../core/transport';
import { httpStatusOf } from '../http/server-failure';

/** A route answers with these before it runs anything. Any other status might be its provider's, passed on. */
const TURNED_AWAY = [401, 403, 404, 405, 413, 415];

/** Says that a request's Allows ran nothing where the route turned it away, as after a session has expired. */
export function turnedAwayApprovals(error: unknown, { messages }: TransportRequest): TransportEvent[] {
  if (!TURNED_AWAY.includes(httpStatusOf(error) ?? 0)) return [];
  return messages
    .flatMap((message) => (message.role === 'user' ? [] : message.toolCalls))
    .filter(({ status, approval }) => status === 'approved' && approval)
    .map(({ id }) => ({ type: 'approval_lapsed', id }));
}
