import type { UIMessageChunk } from 'ai';
import { refusalChunk, type Admission } from './admit-approvals';

/**
 * Thrown from `prepareStep` to end a response after its approved calls have run, without calling the model.
 * The SDK has no other way to do that.
 */
export const EARLY_END = new Error('The response ends before the model is called.');

/**
 * Turns an early end into a proper one, which gives each refused Allow its outcome. Give `describeError` to the
 * SDK as its `onError`, and pipe the SDK's chunks through `transform`.
 */
export function createEarlyEnd(
  { decisions, refusals }: Admission,
  describeOtherError: (error: unknown) => string,
): { describeError: (error: unknown) => string; transform: TransformStream<UIMessageChunk, UIMessageChunk> } {
  let unverified: string[] = [];
  return {
    describeError(error) {
      if (error === EARLY_END) return EARLY_END.message;
      const words = describeOtherError(error);
      if (!(error instanceof Error && error.name === 'AI_InvalidToolApprovalSignatureError')) return words;
      // The SDK checks every signature before it runs any call.
      unverified = [...decisions.keys()];
      return EARLY_END.message;
    },
    transform: new TransformStream({
      transform(chunk, controller) {
        // A call whose edit or answer was refused has thrown, and its refusal says why.
        if (
          chunk.type === 'tool-output-error' &&
          refusals.some(({ toolCallId }) => toolCallId === chunk.toolCallId)
        )
          return;
        if (chunk.type !== 'error' || chunk.errorText !== EARLY_END.message) return controller.enqueue(chunk);
        for (const refusal of refusals) controller.enqueue(refusal);
        for (const id of unverified) controller.enqueue(refusalChunk(id, 'lapsed'));
        controller.enqueue({ type: 'finish' });
      },
    }),
  };
}
