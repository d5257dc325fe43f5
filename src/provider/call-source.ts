'use client';

import { createContext, type ComponentType, type Context, type ReactElement } from 'react';
import type { ToolCallCardProps } from '../cards/tool-call-card';
import type { ToolCallDisplay } from '../core/call/display';

/** Where the calls below come from. It keeps its identity, so the context renders no card. */
export interface CallSource {
  getToolCall: (id: string) => ToolCallDisplay | undefined;
  subscribe: (listener: () => void, toolCallId: string) => () => void;
}

export const CallSourceContext: Context<CallSource | undefined> = /* @__PURE__ */ createContext<
  CallSource | undefined
>(undefined);

/** The component that stands in for the default card, if any. */
export const CardComponentContext: Context<ComponentType<ToolCallCardProps> | undefined> =
  /* @__PURE__ */ createContext<ComponentType<ToolCallCardProps> | undefined>(undefined);

type DecorateCard = (card: ReactElement<ToolCallCardProps>) => ReactElement;

/** Lets a preview adjust the default card, and learn when it shows. */
export const DecorateCardContext: Context<DecorateCard> = /* @__PURE__ */ createContext<DecorateCard>(
  (card) => card,
);

/** Lets a preview learn that its tool's `display` hides the call. */
export const HiddenReportContext: Context<(isHidden: boolean) => void> = /* @__PURE__ */ createContext<
  (isHidden: boolean) => void
>(() => {});
