import type { ReactElement } from 'react';
import type { Model } from './model';
import type { Scenario } from './scenario';

export const TOOL = 'search_orders';

/** A finished call that a server ran. */
export interface PastCall {
  id: string;
  args: Record<string, string>;
  result: Record<string, unknown>;
}

export interface PastTurn {
  id: string;
  question: string;
  calls: PastCall[];
  answer: string;
}

export interface Chat {
  app: ReactElement;
  /** Sends a message, whose answer the chat then reads from the model. */
  send: (text: string) => void;
}

/** Is not timed, so it may put the history in the contender's own format, and nothing more. */
export type CreateChat = (history: PastTurn[], model: Model) => Chat;

export interface Contender {
  /** The chat that its documentation advises, with Markdown, a message box and its own scrolling. */
  createWholeChat?: CreateChat;
  /** Set for a whole chat that keeps only the messages near the screen in the page. */
  virtualises?: true;
  /** Work that no other contender can do. */
  ownScenarios?: Record<string, Scenario>;
  /** Its runtime and default card in a plain list, where every call has a card and text is plain. */
  createCardList: CreateChat;
  /** Matches the element around each card. */
  card: string;
  /** Matches a folded run of calls in the whole chat, whose cards need not be in the page. */
  group?: string;
  /** Matches, inside a card, whatever a person has yet to press to see its values. */
  closedToggle: string;
  /** Set for a card that shows no arguments until they are whole. */
  waitsForArguments?: true;
  isDone: (card: HTMLElement) => boolean;
}
