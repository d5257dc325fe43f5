/** Mistral and many chat templates refuse a user message straight after a tool's result, so this goes between. */
export const BEFORE_PICTURES = '(I will look at the pictures.)';

/** Where a tool's message takes only text, its pictures follow in a user message, each after these words. */
export function pictureCaption(callId: string, index: number): string {
  return `Picture ${index + 1} from the result of the tool call ${callId}. It is not from the user.`;
}
