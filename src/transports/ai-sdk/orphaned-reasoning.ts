import { isRecord } from '../../core/values/json';

interface Part {
  type?: string;
  state?: string;
  providerExecuted?: boolean;
  providerMetadata?: unknown;
  callProviderMetadata?: unknown;
}

/**
 * OpenAI ties an item of reasoning to the item after it, and refuses the first without the second. Text or a
 * call that was cut short is no such item, so the reasoning before it is left out.
 */
export function withoutOrphanedReasoning(parts: readonly Part[]): Part[] {
  const kept: Part[] = [];
  let isItemNext = false;
  for (const part of [...parts].reverse()) {
    const isItem = hasItemId(part.providerMetadata ?? part.callProviderMetadata);
    if (part.type !== 'reasoning') {
      isItemNext = isItem || (part.providerExecuted === true && part.state === 'output-available');
    } else if (isItem && !isItemNext) continue;
    kept.push(part);
  }
  return kept.reverse();
}

/** The key is the provider's name, which Azure and other hosts of the same API choose themselves. */
function hasItemId(metadata: unknown): boolean {
  return isRecord(metadata) && Object.values(metadata).some((fields) => isRecord(fields) && fields.itemId);
}
