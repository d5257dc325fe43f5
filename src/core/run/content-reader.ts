import type { ToolCallSource } from '../call/display';
import { CodedError } from '../coded-error';
import type { Conversation } from '../conversation/conversation';
import type { Step } from '../conversation/records';
import { latestPart } from '../conversation/thinking';
import { mediaTypeOf } from '../files/media-type';
import { MAX_FILE_DATA_PER_RESPONSE, MAX_PARTS_PER_RESPONSE, MAX_TEXT_PER_RESPONSE } from '../limits';
import { ownMessage } from '../own-messages';
import type { TransportEvent } from '../transport';

type ContentEvent = Extract<TransportEvent, { type: 'text' | 'reasoning' | 'file' | 'source' }>;

/** Writes a response's text, reasoning, files and sources into its steps. Throws where they pass a limit. */
export class ContentReader {
  #textLength = 0;
  #reasoningLength = 0;
  #fileLength = 0;
  #partCount = 0;

  constructor(
    private readonly conversation: Conversation,
    private readonly openStep: () => Step,
  ) {}

  read(event: ContentEvent): void {
    if (event.type === 'file') this.#addFile(event);
    else if (event.type === 'source') this.#addSource(cleanSource(Object(event.source) as ToolCallSource));
    else if (!event.delta) return;
    else if (event.type === 'text') this.#addText(String(event.delta));
    else this.#addReasoning(String(event.delta));
  }

  #addText(text: string): void {
    this.#textLength += text.length;
    if (this.#textLength > MAX_TEXT_PER_RESPONSE) throw new CodedError(ownMessage('responseTooLong'));
    this.conversation.addText(this.openStep(), text);
  }

  #addReasoning(text: string): void {
    this.#reasoningLength += text.length;
    if (this.#reasoningLength > MAX_TEXT_PER_RESPONSE) throw new CodedError(ownMessage('responseTooLong'));
    const step = this.openStep();
    if (latestPart(step)?.type !== 'reasoning') {
      // White space alone would only break the text around it in two.
      if (!/\S/.test(text)) return;
      this.#countPart();
    }
    this.conversation.addReasoning(step, text);
  }

  #addFile({ url, mediaType: type, name: given }: Extract<ContentEvent, { type: 'file' }>): void {
    if (typeof url !== 'string' || !url) throw new Error('The server sent a file with no URL.');
    this.#fileLength += url.length;
    if (this.#fileLength > MAX_FILE_DATA_PER_RESPONSE)
      throw new CodedError(ownMessage('responseFilesTooLarge'));
    this.#countPart();
    const name = typeof given === 'string' ? given.toWellFormed() : '';
    const mediaType = mediaTypeOf({ name, type: String(type) });
    this.conversation.addPart(this.openStep(), { type: 'file', mediaType, url, ...(name && { name }) });
  }

  /** Providers name a page again for each sentence that cites it. */
  #addSource(source: ToolCallSource): void {
    const keyOf = ({ sourceUrl, title }: ToolCallSource): string => sourceUrl || title;
    if (!keyOf(source)) return;
    const step = this.openStep();
    if (step.parts.some((part) => part.type === 'source' && keyOf(part.source) === keyOf(source))) return;
    this.#countPart();
    this.conversation.addPart(step, { type: 'source', source });
  }

  #countPart(): void {
    if (++this.#partCount > MAX_PARTS_PER_RESPONSE) throw new CodedError(ownMessage('responseTooManyParts'));
  }
}

/** A server's fields are unchecked, and a conversation that held anything but text here could not be reopened. */
export function cleanSource({ title, sourceUrl, sourceType }: ToolCallSource): ToolCallSource {
  return {
    title: String(title ?? ''),
    sourceUrl: String(sourceUrl ?? ''),
    ...(sourceType && { sourceType: String(sourceType) }),
  };
}
