'use client';

import { useContext, useEffect, useId } from 'react';
import type { InferArgs, ToolParameters } from '../core/tool';
import { useClientLayoutEffect } from '../primitives/use-client-layout-effect';
import type { AgentTool } from './agent-tool';
import { BindingContext, missingProvider } from './binding';

/** Offers a tool for as long as the component is mounted. Write it inline: a call gets the newest render's. */
export function useAgentTool<Parameters extends ToolParameters, Result, Context = unknown>(
  tool: AgentTool<Context, InferArgs<Parameters>, Result, Parameters>,
): void {
  const { pageTools } = useContext(BindingContext) ?? missingProvider('useAgentTool');
  const key = `${useId()} ${tool.name}`;

  // React cleans up the old page's layout effects before it runs the new page's, and runs those before any
  // `useEffect`. So a swap is no clash, and a message that is sent on mount offers the tool.
  useClientLayoutEffect(() => {
    pageTools.show(key, tool as unknown as AgentTool);
    return () => pageTools.hide(key);
  });
  // Suspense also cleans up layout effects, and a page that is only loading must keep its tool.
  useEffect(() => () => pageTools.withdraw(key), [pageTools, key]);
}
