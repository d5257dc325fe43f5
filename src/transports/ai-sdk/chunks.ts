import type { ApprovalOffer, EDIT_PART, OFFER_PART } from '../../core/route-metadata';
import type { Json, JsonObject } from '../../core/values/json';

interface CallFields {
  toolCallId: string;
  toolName: string;
  providerExecuted?: boolean;
  dynamic?: boolean;
  title?: string;
  providerMetadata?: JsonObject;
  toolMetadata?: JsonObject;
}

export type InputChunk =
  | (CallFields & { type: 'tool-input-start'; input?: undefined })
  | (CallFields & { type: 'tool-input-available'; input?: Json })
  | InputErrorChunk;

export type InputErrorChunk = CallFields & { type: 'tool-input-error'; input?: Json; errorText: string };

export type OutputChunk = { toolCallId: string; providerMetadata?: JsonObject; toolMetadata?: JsonObject } & (
  | { type: 'tool-output-available'; output?: Json; preliminary?: boolean }
  | { type: 'tool-output-error'; errorText: string }
  | { type: 'tool-output-denied' }
);

export type ContentChunk = {
  type: `${'text' | 'reasoning'}-${'start' | 'delta' | 'end'}`;
  id: string;
  delta?: string;
  providerMetadata?: JsonObject;
};

/** A provider's own content in ai 7, such as a compacted history. Nobody sees it, but the model needs it back. */
export type OpaqueChunk = { providerMetadata?: JsonObject } & (
  | { type: 'custom'; kind: string }
  | { type: 'reasoning-file'; url: string; mediaType: string }
);

export type FileChunk = {
  type: 'file';
  url: string;
  mediaType: string;
  filename?: string;
  providerMetadata?: JsonObject;
};

export type FinishChunk = { type: 'finish'; finishReason?: string; messageMetadata?: Json };

export type SourceChunk = {
  type: 'source-url' | 'source-document';
  url?: string;
  title?: string;
  filename?: string;
};

export type ToolChunk =
  | InputChunk
  | OutputChunk
  | SourceChunk
  | { type: typeof OFFER_PART; data: ApprovalOffer }
  | { type: typeof EDIT_PART; data: { toolCallId: string; arguments: JsonObject } }
  | { type: 'tool-input-delta'; toolCallId: string; inputTextDelta: string }
  | {
      type: 'tool-approval-request';
      toolCallId: string;
      approvalId: string;
      signature?: string;
      inputSchemaInput?: Json;
      reason?: string;
      isAutomatic?: boolean;
    }
  | { type: 'tool-approval-response'; approvalId: string; approved: boolean; reason?: string };

/** The parts of the UI message stream that matter here. Other types and fields are ignored. */
export type Chunk =
  | ToolChunk
  | ContentChunk
  | OpaqueChunk
  | FileChunk
  | { type: 'start'; messageId?: string }
  | { type: 'start-step' }
  | { type: 'reset-step' }
  | FinishChunk
  | { type: 'error'; errorText?: string }
  | { type: 'abort'; reason?: string };
