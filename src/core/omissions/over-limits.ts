import { MAX_FILE_BYTES_PER_MESSAGE, MAX_FILES_PER_REQUEST } from '../limits';
import type { TransportMessage } from '../transport';
import { filesIn, mark, sum } from './loads';
import type { Omissions } from './omissions';

/**
 * The oldest files that must go for a request to stay within our own limits. Those that the model has read go
 * until half the room is free, because each change to the history empties the provider's cache.
 */
export function overLimits(history: readonly TransportMessage[], omitted: Omissions): Omissions {
  const files = filesIn(history, omitted);
  const dropped = files.filter(({ isOversized }) => isOversized);
  const kept = files.filter(({ isOversized }) => !isOversized);
  let count = kept.length;
  let bytes = sum(kept.map(({ size }) => size));
  const share = (): number => Math.max(count / MAX_FILES_PER_REQUEST, bytes / MAX_FILE_BYTES_PER_MESSAGE);
  for (const file of share() > 1 ? kept : []) {
    if (share() <= (file.isUnread ? 1 : 0.5)) break;
    dropped.push(file);
    count--;
    bytes -= file.size;
  }
  return mark(dropped, 'no_room');
}
