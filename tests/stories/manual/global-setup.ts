import type { TestProject } from 'vitest/node';
import { serveStorybook, type Entry } from './built-storybook';

declare module 'vitest' {
  interface ProvidedContext {
    storybook: { url: string; entries: Entry[] };
  }
}

/** One build serves every test file. */
export default async function setup(project: TestProject) {
  const { entries, server, url } = await serveStorybook();
  project.provide('storybook', { url, entries: Object.values(entries) });
  return () => void server.close();
}
