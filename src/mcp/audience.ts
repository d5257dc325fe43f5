import { fitForModel, outputsWithPictures, toModelJson } from '../core/values/model-output';
import { readResult, wrapsBlocks, type CallResult } from './result';

/** For each result that holds content for the person alone, the rest of it. */
const modelParts = /* @__PURE__ */ new WeakMap<object, unknown>();

/** The result without the blocks whose `audience` leaves out the model. */
export function withoutUserContent(result: CallResult): CallResult {
  const { content = [], structuredContent } = result;
  const kept = content.filter(({ annotations: { audience = [] } = {} }) => {
    return audience.length === 0 || audience.includes('assistant');
  });
  if (kept.length === content.length) return result;
  const isCopy = wrapsBlocks(structuredContent, content);
  return { ...result, content: kept, structuredContent: isCopy ? undefined : structuredContent };
}

/** The call's whole `result`, for the card. `modelPartOf` gives what the model may read of it. */
export function readForCard(result: CallResult): unknown {
  const whole = readResult(result);
  const rest = withoutUserContent(result);
  if (rest === result) return whole;
  const value = readResult(rest) ?? 'The tool ran. Its result is for the user alone.';
  if (value === whole) return whole;
  // Only an object can be recognised again, so a lone text goes in a list.
  const shown = typeof whole === 'object' && whole !== null ? whole : [whole];
  modelParts.set(shown, value);
  return shown;
}

export function modelPartOf(result: unknown): unknown {
  return modelParts.get(result as object) ?? result;
}

/** The default `toModelOutput`. The runtime leaves out binary data too, but an app may call this itself. */
export function defaultModelOutput(): (result: unknown) => unknown {
  const withoutBinaryData = (result: unknown): unknown =>
    fitForModel(toModelJson(modelPartOf(result)), Infinity);
  outputsWithPictures.set(withoutBinaryData, modelPartOf);
  return withoutBinaryData;
}
