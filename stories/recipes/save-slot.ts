import type { Transport } from 'toolcards';
import { Agent } from 'toolcards/core';

export interface Found {
  text?: string;
  /** Why `text` must not be opened. */
  refusal?: string;
}

const latestMark = (key: string): string => `${key}:latest`;

/** Throws where the storage is full or blocked. The last text then stays, without its mark. */
export function writeSlot(key: string, text: string): void {
  // Removing works even in a full storage, where a note that the save failed could not be written.
  sessionStorage.removeItem(latestMark(key));
  sessionStorage.setItem(key, text);
  sessionStorage.setItem(latestMark(key), 'yes');
}

export function readSlot(key: string, transport: Transport): Found {
  let text: string | undefined;
  try {
    text = sessionStorage.getItem(key) ?? undefined;
    if (!text) return {};
    // A trial, which runs and sends nothing. The provider would throw the same error while rendering.
    new Agent({ transport, initialConversation: text });
    if (sessionStorage.getItem(latestMark(key))) return { text };
    return { text, refusal: 'The saved conversation is out of date: its calls may have run since.' };
  } catch (error) {
    // A blocked storage has no text to protect, and the first save reports it.
    return text ? { text, refusal: (error as Error).message } : {};
  }
}
