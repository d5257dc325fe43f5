import type { ModelMessage, ToolCallPart, ToolResultPart } from 'ai';
import { editedResult, editNote } from '../../core/edit-words';
import { routeMetadata, type RouteMetadata } from '../../core/route-metadata';
import type { Json } from '../../core/values/json';

type Output = ToolResultPart['output'];

/** Tells the model, in the outcome of each edited call, what ran. The call itself stays as the model wrote it. */
export function noteEdits(messages: ModelMessage[]): ModelMessage[] {
  const edits = new Map<string, Json | undefined>();

  // The edit leaves the call, because ai 7 brings these messages here again for its next step.
  function takeEdit(part: ToolCallPart): ToolCallPart {
    const { edit, ...rest }: RouteMetadata = part.providerOptions?.toolcards ?? {};
    edits.set(part.toolCallId, edit);
    if (edit === undefined) return part;
    // This text takes the place of a result that has pictures.
    if (rest.shown) rest.shown = { ...rest.shown, text: rest.shown.text + editNote(edit) };
    return { ...part, providerOptions: { ...part.providerOptions, ...routeMetadata(rest) } };
  }

  return messages.map((message) => {
    if (message.role === 'assistant' && typeof message.content !== 'string') {
      const content = message.content.map((part) => (part.type === 'tool-call' ? takeEdit(part) : part));
      return { ...message, content };
    }
    if (message.role !== 'tool') return message;
    const content = message.content.map((part) => {
      if (part.type !== 'tool-result') return part;
      const edit = edits.get(part.toolCallId);
      return edit === undefined ? part : { ...part, output: withEdit(part.output, edit) };
    });
    return { ...message, content };
  });
}

function withEdit(output: Output, edit: Json): Output {
  switch (output.type) {
    case 'text':
    case 'json':
      return { ...output, type: 'json', value: editedResult(edit, output.value as Json) };
    case 'error-text':
      return { ...output, value: output.value + editNote(edit) };
    case 'content':
      return { ...output, value: [...output.value, { type: 'text', text: editNote(edit).trim() }] };
    default:
      return output;
  }
}
