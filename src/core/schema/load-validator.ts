import { describeError } from '../values/describe-error';
import type * as Validator from './validator/find-issues';

let loading: Promise<typeof Validator> | undefined;
let failedUrl: string | undefined;
let retries = 0;

/** Loads the JSON Schema validator on first use. After a failure, the next call tries again. */
export function loadValidator(): Promise<typeof Validator> {
  loading ??= import('./validator/find-issues').catch(loadAgain).catch((cause: unknown) => {
    loading = undefined;
    throw cause;
  });
  return loading;
}

/** Chrome remembers a failed import until the page reloads, but names its URL, which a query makes new. */
async function loadAgain(cause: unknown): Promise<typeof Validator> {
  const url = failedUrl;
  failedUrl ??= /dynamically imported module: (\S+)/.exec(describeError(cause))?.[1];
  if (!url) throw cause;
  const fresh = `${url}${url.includes('?') ? '&' : '?'}retry=${++retries}`;
  const loaded = (await import(/* @vite-ignore */ /* webpackIgnore: true */ fresh).catch(
    () => ({}),
  )) as Partial<typeof Validator>;
  if (!loaded.findIssues) throw cause;
  return { findIssues: loaded.findIssues };
}
