'use client';

import { createContext, useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import type { AgentChatComponents } from './components';

type Name = keyof AgentChatComponents;
type Draw = (props: object) => ReactNode;

/** The components as they were last given. Only a slot that is on the page reads this. */
const LatestContext = /* @__PURE__ */ createContext<AgentChatComponents>({});
const SteadyContext = /* @__PURE__ */ createContext<AgentChatComponents>({});

/** The components in force, each of which keeps its identity from one render to the next. */
export function useSlots(): AgentChatComponents {
  return useContext(SteadyContext);
}

/**
 * A function that is written inline is a new one on each render, and React would remount all that it draws.
 * Its source stays the same, and so do its hooks. A class, a `memo` or a bound function stands for itself.
 */
function identify(component: unknown): unknown {
  if (typeof component !== 'function' || component.prototype?.isReactComponent) return component;
  const source = String(component);
  return source.includes('[native code]') ? component : source;
}

function useSteady<Key extends Name>(name: Key, latest: AgentChatComponents): AgentChatComponents[Key] {
  const identity = identify(latest[name]);
  const isFunction = typeof latest[name] === 'function';
  return useMemo(() => {
    if (!isFunction || typeof identity !== 'string') return identity;
    return function Slot(props: object): ReactNode {
      return (useContext(LatestContext)[name] as Draw)(props);
    };
  }, [name, identity, isFunction]) as AgentChatComponents[Key];
}

interface SlotsProps {
  components: AgentChatComponents | undefined;
  children: ReactNode;
}

/** Puts `components` in force below, on top of those of a part further out. */
export function Slots({ components, children }: SlotsProps): ReactElement {
  const outer = useContext(LatestContext);
  const {
    Link = outer.Link,
    Code = outer.Code,
    Message = outer.Message,
    MessageActions = outer.MessageActions,
    Header = outer.Header,
    Welcome = outer.Welcome,
  } = components ?? {};
  const latest = useMemo(
    () => ({ Link, Code, Message, MessageActions, Header, Welcome }),
    [Link, Code, Message, MessageActions, Header, Welcome],
  );
  return (
    <LatestContext.Provider value={latest}>
      <SteadyContext.Provider value={useSteadySlots(latest)}>{children}</SteadyContext.Provider>
    </LatestContext.Provider>
  );
}

function useSteadySlots(latest: AgentChatComponents): AgentChatComponents {
  const Link = useSteady('Link', latest);
  const Code = useSteady('Code', latest);
  const Message = useSteady('Message', latest);
  const MessageActions = useSteady('MessageActions', latest);
  const Header = useSteady('Header', latest);
  const Welcome = useSteady('Welcome', latest);
  return useMemo(
    () => ({ Link, Code, Message, MessageActions, Header, Welcome }),
    [Link, Code, Message, MessageActions, Header, Welcome],
  );
}
