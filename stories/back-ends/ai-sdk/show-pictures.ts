import type { ModelMessage } from 'ai';
import { z } from 'zod';

const Shown = z.object({
  text: z.string(),
  pictures: z.array(z.object({ mediaType: z.string().startsWith('image/'), data: z.base64() })),
});

/** Use as `messages: showPictures(await convertToModelMessages(messages))`. */
export function showPictures(messages: ModelMessage[]): ModelMessage[] {
  for (const message of messages) {
    for (const part of message.role === 'tool' ? message.content : []) {
      if (part.type !== 'tool-result') continue;
      const shown = Shown.safeParse(part.providerOptions?.toolcards?.shown).data;
      if (!shown) continue;
      const pictures = shown.pictures.map((picture) => ({ type: 'image-data' as const, ...picture }));
      part.output = { type: 'content', value: [{ type: 'text', text: shown.text }, ...pictures] };
    }
  }
  return messages;
}
