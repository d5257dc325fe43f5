import type { ToolProgress } from './display';

/** Progress from a server, without any field that a card could not draw. */
export function cleanProgress({ value, total, message }: ToolProgress): ToolProgress {
  return {
    ...(typeof value === 'number' && { value }),
    ...(typeof total === 'number' && { total }),
    ...(typeof message === 'string' && { message }),
  };
}
