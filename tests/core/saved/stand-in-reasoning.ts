/** A request without the blank reasoning that today's transports add to a step that has none, for DeepSeek. */
export function withoutStandIns(body: object): Record<string, unknown> {
  const isStandIn = (part) => part?.type === 'reasoning' && part.text === ' ';
  return JSON.parse(JSON.stringify(body), (key, value) => {
    if (key === 'reasoning_content' && value === ' ') return undefined;
    return key === 'parts' ? value.filter((part) => !isStandIn(part)) : value;
  });
}
