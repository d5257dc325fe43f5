import type { TransportEvent, TransportRequest } from '../../core/transport';
import { postForEvents } from '../http/post-for-events';
import type { AiSdkTransportOptions } from './ai-sdk-transport';
import { readResponse } from './read-response';

/** Sends a request and reads its response. This part of the transport is a chunk of its own. */
export function exchange(
  payload: object,
  request: TransportRequest,
  options: AiSdkTransportOptions,
): AsyncGenerator<TransportEvent> {
  return readResponse(postForEvents(options.api, payload, options, request.signal), request);
}
