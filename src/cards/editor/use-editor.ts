'use client';

import { useContext, useRef, useState, type RefObject } from 'react';
import type { InputError, ToolCallDisplay } from '../../core/call/display';
import { CardHostContext } from '../card-host';
import type { Editor, ReadInput } from './call-editor';

interface Session {
  id: string;
  /** From the press of Edit, so also while the form loads. */
  editing?: boolean;
  Form?: Editor;
  failed?: boolean;
  /** The runtime keeps an edit's errors after the edit is discarded. */
  stale?: InputError[];
}

export interface EditorState extends Partial<Session> {
  read: RefObject<ReadInput | null>;
  /** Opens the form or discards it. Absent where the call cannot be edited. */
  toggle?: () => void;
}

/** The part of editing that every card carries. The rest loads on the first press of Edit. */
export function useEditor(call: ToolCallDisplay, offered: boolean | undefined): EditorState {
  const host = useContext(CardHostContext);
  const read = useRef<ReadInput>(null);
  const [session, setSession] = useState<Session>();
  const { id, inputErrors: stale } = call;
  const editable = offered && call.status === 'approval_requested' && call.runsOn !== 'server';
  if (session && (!editable || session.id !== id)) setSession(undefined);

  function toggle(): void {
    const next = { id, stale, editing: !session?.editing };
    setSession(next);
    if (!next.editing) return;
    // A load that was discarded meanwhile must neither open a form nor replace one in use.
    const settle = (outcome: Partial<Session>): void =>
      setSession((now) => (now === next ? { ...next, ...outcome } : now));
    import('./call-editor')
      .then((module) => module.loadEditor(host, call.name, call.id))
      .then(
        (Form) => settle({ Form }),
        () => settle({ editing: false, failed: true }),
      );
  }

  return { ...session, read, toggle: editable ? toggle : undefined };
}
