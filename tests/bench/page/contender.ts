import type { ReactElement } from 'react';
import type { Model } from './model';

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

/** One chat, made of a contender's own runtime and default card. */
export interface Chat {
  app: ReactElement;
  /** Sends a message, whose answer the chat then reads from the model. */
  send: (text: string) => void;
  /** Starts a new conversation. Only the leak check needs it. */
  reset?: () => void;
}

export interface Contender {
  /** Is not timed, so it may put the history in the contender's own format, and nothing more. */
  createChat: (history: PastTurn[], model: Model) => Chat;
  /** Matches the element around each card. */
  card: string;
  /** Matches, inside a card, whatever a person has yet to press to see its values. */
  closedToggle: string;
  /** Set for a card that shows no arguments until they are whole. */
  waitsForArguments?: true;
  isDone: (card: HTMLElement) => boolean;
}
