import type {} from '@vitest/browser-playwright';
import { build, type PluginOption, type Rolldown } from 'vite';
import type { BrowserCommand } from 'vitest/node';
import { aliases, root } from '../../scripts/lib/project.js';

export type Media = {
  forcedColors?: 'active' | 'none';
  reducedMotion?: 'reduce' | 'no-preference';
  contrast?: 'more' | 'no-preference';
  colorScheme?: 'light' | 'dark';
};

/** Sets the page's media features; one that is left out goes back to its default. */
export const emulateMedia: BrowserCommand<[Media]> = ({ page }, media) =>
  page.emulateMedia({
    forcedColors: 'none',
    reducedMotion: 'no-preference',
    contrast: 'no-preference',
    colorScheme: 'light',
    ...media,
  });

/** Moves the real pointer off the page. */
export const parkPointer: BrowserCommand<[]> = ({ page }) => page.mouse.move(-1, -1);

export const collectGarbage: BrowserCommand<[]> = ({ page }) => page.requestGC();

/** Bundles an entry into one script and one stylesheet, so that a test can reload its page quickly. */
export const bundlePage: BrowserCommand<[string, PluginOption[]?]> = async (_context, entry, plugins) => {
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins,
    resolve: { alias: aliases },
    // The tests look for warnings, which only React's development build gives.
    define: { 'process.env.NODE_ENV': '"development"' },
    build: {
      write: false,
      minify: false,
      rolldownOptions: { input: entry, output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  return { script: output[0].code, styles: output.find((file) => file.type === 'asset')?.source };
};

declare module 'vitest/browser' {
  interface BrowserCommands {
    bundlePage(entry: string): Promise<{ script: string; styles: string }>;
    collectGarbage(): Promise<void>;
    emulateMedia(media: Media): Promise<void>;
    parkPointer(): Promise<void>;
  }
}
