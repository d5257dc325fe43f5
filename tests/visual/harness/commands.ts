import type {} from '@vitest/browser-playwright';
import type { BrowserCommand } from 'vitest/node';

export type Media = {
  forcedColors?: 'active' | 'none';
  reducedMotion?: 'reduce' | 'no-preference';
  colorScheme?: 'light' | 'dark';
};

/** Sets the page's media features; one that is left out goes back to its default. */
export const emulateMedia: BrowserCommand<[Media]> = ({ page }, media) =>
  page.emulateMedia({ forcedColors: 'none', reducedMotion: 'no-preference', colorScheme: 'light', ...media });

/** Moves the real pointer off the page. */
export const parkPointer: BrowserCommand<[]> = ({ page }) => page.mouse.move(-1, -1);

declare module 'vitest/browser' {
  interface BrowserCommands {
    emulateMedia(media: Media): Promise<void>;
    parkPointer(): Promise<void>;
  }
}
