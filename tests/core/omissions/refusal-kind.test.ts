import { expect, test } from 'vitest';
import { refusalKind } from '../../../src/core/refusal-kind';

// The errors follow those that providers' users have reported. None was taken from a live service.
test.each([
  [
    'context',
    400,
    "This model's maximum context length is 128000 tokens. However, your messages resulted in 140210 tokens.",
  ],
  [
    'context',
    undefined,
    'Your input exceeds the context window of this model. Please adjust your input and try again.',
  ],
  ['context', 400, 'prompt is too long: 213462 tokens > 200000 maximum'],
  ['context', 400, 'input length and `max_tokens` exceed context limit: 188240 + 21333 > 200000'],
  ['context', 400, 'The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).'],
  ['context', 400, 'Input is too long for requested model.'],
  ['context', 400, "This model's maximum prompt length is 131072 but the request contains 537812 tokens."],
  ['context', 400, 'Please reduce the length of the messages or completion.'],
  ['context', 400, 'prompt token count of 130000 exceeds the limit of 128000'],
  ['context', 500, 'the request exceeds the available context size, try increasing it'],
  [
    'context',
    429,
    'Request too large for gpt-4o in organization org-1 on tokens per min (TPM): Limit 30000, Requested 140000.',
  ],
  ['size', 413, 'Request Entity Too Large'],
  ['size', 413, 'Request exceeds the maximum allowed number of bytes.'],
  ['size', 400, 'Request payload size exceeds the limit: 20971520 bytes.'],
  [
    'picture',
    400,
    'messages.0.content.0.image.source.base64: image exceeds 5 MB maximum: 8388608 bytes > 5242880 bytes',
  ],
  ['picture', 400, 'Could not process image'],
  ['picture', 400, 'Invalid content type. image_url is only supported by certain models.'],
  [
    'picture',
    400,
    'Failed to deserialize the JSON body: messages[0]: unknown variant `image_url`, expected `text`',
  ],
  ['picture', 400, 'qwen3-8b is not a multimodal model'],
  ['picture', 404, 'No endpoints found that support image input'],
  ['picture', 500, 'image input is not supported - hint: you may need to provide the mmproj'],
  ['pdf', 400, 'messages.0.content.0.pdf.source.base64.data: The PDF specified was not valid.'],
  ['pdf', 400, 'The document has no pages.'],
  ['file', 400, 'Unsupported MIME type: application/zip'],
  ['file', 400, 'messages[1].content must be a string'],
  [
    'reasoning',
    400,
    'messages.3.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation.',
  ],
  ['unknown', 400, 'Request contains an invalid argument.'],
  [
    'unknown',
    400,
    "Invalid schema for function 'upload': 'file' is not valid under any of the given schemas.",
  ],
  ['unknown', undefined, 'An error occurred.'],
  ['unknown', undefined, "[Errno 2] No such file or directory: 'a.txt'"],
  [undefined, undefined, 'Overloaded'],
  [undefined, 529, 'Overloaded'],
  [undefined, 429, 'Too many tokens, please wait before trying again.'],
  [undefined, 429, 'This request would exceed the rate limit of 30,000 input tokens per minute.'],
  [undefined, undefined, 'Rate limit reached: input tokens exceed 30,000 per minute.'],
  [undefined, undefined, 'Image processing is temporarily unavailable.'],
  [undefined, 401, 'Invalid key for the image model.'],
  [undefined, 502, 'Bad Gateway'],
  [undefined, 404, 'File not found'],
])('the kind is %s for HTTP %s: %s', (kind, status, message) => {
  expect(refusalKind(message, status)).toBe(kind);
});
