import type { streamText } from 'ai';

type StreamOptions = Parameters<typeof streamText>[0];

// The last two are settings of ai 7.
const NAMES = [
  'providerOptions',
  'maxOutputTokens',
  'temperature',
  'topP',
  'topK',
  'presencePenalty',
  'frequencyPenalty',
  'stopSequences',
  'seed',
  'maxRetries',
  'headers',
  'timeout',
  'experimental_telemetry',
  'telemetry',
  'reasoning',
] as const;

/** The options of `streamText` that tune the model and its requests, as the installed `ai` declares them. */
export type ModelSettings = Pick<StreamOptions, Extract<keyof StreamOptions, (typeof NAMES)[number]>>;

export function pickModelSettings(options: ModelSettings): ModelSettings {
  const names: readonly string[] = NAMES;
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));
}
