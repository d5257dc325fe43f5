'use client';

import { createContext, useContext, useSyncExternalStore, type ComponentType, type Context } from 'react';
import type { ApproveOptions, RejectOptions, ToolCallDisplay } from '../core/call/display';
import type { JsonSchema } from '../core/tool';
import type { ToolDisplayMeta } from './tool-meta';

export interface CallHandlers {
  onApprove: (id: string, options?: ApproveOptions) => void;
  onReject: (id: string, options?: RejectOptions) => void;
  onCancel: (id: string) => void;
  onRetry: (id: string) => void;
}

type ToolKey = Pick<ToolCallDisplay, 'name' | 'runsOn'>;

/** What a provider gives the cards below it. It keeps its identity, so the context renders no card. */
export interface CardHost {
  /** The same object until one of its fields changes. */
  getMeta: (tool: ToolKey) => ToolDisplayMeta;
  subscribeToMeta: (listener: () => void) => () => void;
  /** Nothing for a call that is not the host's own: it could not act on that. */
  getHandlers: (id: string) => Partial<CallHandlers> | undefined;
  /** The JSON Schema of a tool's input, if the browser runs that tool. */
  getInputSchema?: (name: string) => Promise<JsonSchema | undefined>;
  /** How a group shows each of its calls. */
  CallView?: ComponentType<{ toolCall: ToolCallDisplay }>;
}

export const NO_META: ToolDisplayMeta = {};

export const NO_HOST: CardHost = {
  getMeta: () => NO_META,
  subscribeToMeta: () => () => {},
  getHandlers: () => undefined,
};

export const CardHostContext: Context<CardHost> = /* @__PURE__ */ createContext(NO_HOST);

/** A tool's display fields. Renders again only when this tool's fields change. */
export function useToolMeta(tool: ToolKey | undefined): ToolDisplayMeta {
  const host = useContext(CardHostContext);
  const read = (): ToolDisplayMeta => (tool ? host.getMeta(tool) : NO_META);
  return useSyncExternalStore(host.subscribeToMeta, read, read);
}
