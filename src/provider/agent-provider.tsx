'use client';

import { useEffect, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { LiveRegion } from '../cards/announcer/live-region';
import { CardHostContext } from '../cards/card-host';
import type { ToolCallCardProps } from '../cards/tool-call-card';
import type { ToolDisplayMeta } from '../cards/tool-meta';
import { NO_CONTEXT, type ContextOption, type SharedOptions } from '../core/agent-options';
import { watchPointer } from '../primitives/press/pointer-watch';
import { useClientLayoutEffect } from '../primitives/use-client-layout-effect';
import { ToolCardTheme, type AgentThemeConfig } from '../theme/tool-card-theme';
import type { AgentTool } from './agent-tool';
import { BindingContext, type BindingOptions } from './binding';
import { CallSourceContext, CardComponentContext } from './call-source';
import { SchemeChoiceContext, useSchemeChoice } from './color-scheme/scheme-choice';
import { ThreadScope } from './threads/thread-scope';
import type { ThreadStore } from './threads/thread-store';
import { useLinkedBinding } from './threads/use-linked-binding';

interface OwnProps<Context> extends SharedOptions {
  /** The tools that the browser runs. */
  tools?: readonly AgentTool<Context>[];
  /** Names and decorates the tools that the server runs. */
  builtinToolMeta?: Readonly<Record<string, ToolDisplayMeta>>;
  /** Replaces the default card in every `ToolCallView`. It gets that card's props, resolved. */
  card?: ComponentType<ToolCallCardProps>;
  /** What `ToolCardTheme` takes, for everything below. */
  theme?: AgentThemeConfig;
  /** Where conversations are kept, such as `indexedDbThreads('app')`. A reload stays in its thread. */
  threads?: ThreadStore;
  children?: ReactNode;
}

export type AgentProviderProps<Context = unknown> = OwnProps<Context> & ContextOption<Context>;

/** The props that reach the agent on every render. */
type OptionName = Exclude<
  keyof AgentProviderProps,
  'card' | 'theme' | 'threads' | 'children' | 'initialConversation'
>;

// Every key is named, so that a prop that goes away also goes from the agent, whose options merge.
function toAgentOptions<Context>(props: AgentProviderProps<Context>): BindingOptions {
  return {
    transport: props.transport,
    tools: props.tools,
    context: 'context' in props ? props.context : NO_CONTEXT,
    builtinToolMeta: props.builtinToolMeta,
    customInstructions: props.customInstructions,
    maxSteps: props.maxSteps,
    maxModelOutput: props.maxModelOutput,
    onEvent: props.onEvent,
    auditEvents: props.auditEvents,
  } satisfies Record<OptionName, unknown> as BindingOptions;
}

/** Runs one conversation for the components below. Any prop may change on every render. */
export function AgentProvider<Context = unknown>(props: AgentProviderProps<Context>): ReactElement {
  const { card, children } = props;
  const options = toAgentOptions(props);
  const schemeChoice = useSchemeChoice(props.theme?.colorScheme);
  const { scheme, root } = schemeChoice;
  const { binding, link } = useLinkedBinding(options, props.initialConversation, props.threads);
  useClientLayoutEffect(() => binding.notifyCards());
  useEffect(() => binding.attach(), [binding]);
  // An Allow that appears later must know where the pointer rests.
  useEffect(() => watchPointer(document), []);

  return (
    <BindingContext.Provider value={binding}>
      <CardHostContext.Provider value={binding.cardHost}>
        <CallSourceContext.Provider value={binding.callSource}>
          <CardComponentContext.Provider value={card}>
            {/* Always there, so that a theme that comes or goes does not remount the app. */}
            <ToolCardTheme {...props.theme} ref={root} colorScheme={scheme}>
              <SchemeChoiceContext.Provider value={schemeChoice}>
                <ThreadScope link={link}>{children}</ThreadScope>
              </SchemeChoiceContext.Provider>
              <LiveRegion feed={binding.statusFeed} />
            </ToolCardTheme>
          </CardComponentContext.Provider>
        </CallSourceContext.Provider>
      </CardHostContext.Provider>
      <binding.RenderProbe />
    </BindingContext.Provider>
  );
}
