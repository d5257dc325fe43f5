import { isRecord, type JsonObject } from '../../core/values/json';
import type { ToolPart } from './ui-part';

type Given = Pick<ToolPart, 'toolMetadata' | 'callProviderMetadata' | 'resultProviderMetadata'>;

/** A call's `metadata`: its tool's own, and beside that the provider's, under the names that the SDK gives them. */
export function metadataOf(given: Given): JsonObject | undefined {
  const metadata = isRecord(given.toolMetadata) ? { ...given.toolMetadata } : {};
  for (const name of ['callProviderMetadata', 'resultProviderMetadata'] as const) {
    // This key is how our route and our transport talk to each other.
    const { toolcards: _ours, ...providers } = given[name] ?? {};
    if (Object.keys(providers).length > 0) metadata[name] = providers;
  }
  return Object.keys(metadata).length > 0 ? (metadata as JsonObject) : undefined;
}
