import type {} from '@vitest/browser-playwright';
import type { BrowserCommand } from 'vitest/node';
import type { Scheme } from './settled';

/** Vitest scales down a test frame that is larger than the window around it. */
export const setWindowHeight: BrowserCommand<[number]> = ({ page }, height) =>
  page.setViewportSize({ ...page.viewportSize()!, height });

export const setColorScheme: BrowserCommand<[Scheme]> = ({ page }, colorScheme) =>
  page.emulateMedia({ colorScheme });

declare module 'vitest/browser' {
  interface BrowserCommands {
    setWindowHeight(height: number): Promise<void>;
    setColorScheme(scheme: Scheme): Promise<void>;
  }
}
