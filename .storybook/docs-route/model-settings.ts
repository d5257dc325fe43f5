export interface ModelSettings {
  baseUrl: string;
  name: string;
  apiKey?: string;
}

/** The OpenAI-compatible model that the environment names, if any. A local one may need no key. */
export function readModelSettings(env: Record<string, string | undefined>): ModelSettings | undefined {
  const { MODEL_BASE_URL: baseUrl, MODEL_NAME: name, MODEL_API_KEY: apiKey } = env;
  // Other programs use these two names too, so without a base URL they are not meant for this route.
  if (!baseUrl) return undefined;
  if (!name) throw new Error('MODEL_BASE_URL is set, so "Ask the docs" also needs MODEL_NAME.');
  if (!/^https?:\/\//.test(baseUrl)) throw new Error('MODEL_BASE_URL must start with http:// or https://.');
  return { baseUrl, name, apiKey };
}
