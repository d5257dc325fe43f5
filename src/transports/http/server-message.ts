import { isRecord } from '../../core/values/json';

const MAX_LENGTH = 500;

/** What a response body says, short enough for a person to read: JSON's message, a page's title, or the text. */
export function serverMessage(body: string): string {
  let message = body.trim();
  try {
    message = messageIn(JSON.parse(message)) ?? message;
  } catch {
    if (message.startsWith('<')) message = /<title[^>]*>([^<]*)/i.exec(message)?.[1] ?? 'an HTML page';
  }
  message = message.replace(/\s+/g, ' ').trim();
  return message.length > MAX_LENGTH ? `${message.slice(0, MAX_LENGTH)}…` : message;
}

function messageIn(value: unknown): string | undefined {
  if (Array.isArray(value)) return messageIn(value[0]);
  if (isRecord(value)) return messageIn(value.message) ?? messageIn(value.error) ?? messageIn(value.detail);
  return typeof value === 'string' && value ? value : undefined;
}
