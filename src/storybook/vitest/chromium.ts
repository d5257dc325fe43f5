import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { playwright } from '@vitest/browser-playwright';
import type { BrowserConfigOptions } from 'vitest/node';
import DRAWING_FLAGS from './drawing-flags.json' with { type: 'json' };

/** The size that Storybook gives a story. In a smaller window Vitest would scale the shots down. */
const WINDOW = { width: 1200, height: 900 };

/** Puts DejaVu in place of the fonts of a Linux machine, which differ from the next one's. Web fonts stay. */
function writeFontConfig(cache: string): string {
  const fonts = join(dirname(createRequire(import.meta.url).resolve('dejavu-fonts-ttf/package.json')), 'ttf');
  const file = join(cache, 'fonts.conf');
  mkdirSync(cache, { recursive: true });
  writeFileSync(
    file,
    `<fontconfig>
  <dir>${fonts.replaceAll('&', '&amp;')}</dir>
  <cachedir prefix="xdg">toolcards-fontconfig</cachedir>
  <alias><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>
  <alias><family>serif</family><prefer><family>DejaVu Serif</family></prefer></alias>
  <match><edit name="family" mode="append_last"><string>DejaVu Sans</string></edit></match>
</fontconfig>`,
  );
  return file;
}

/** A Chromium that draws the same pixels on each run. */
export function steadyChromium(root: string): BrowserConfigOptions {
  return {
    enabled: true,
    headless: true,
    screenshotFailures: false,
    viewport: WINDOW,
    instances: [{ browser: 'chromium' }],
    provider: playwright({
      launchOptions: {
        executablePath: process.env.CHROMIUM_PATH,
        args: Object.keys(DRAWING_FLAGS),
        env: {
          ...process.env,
          FONTCONFIG_FILE: writeFontConfig(join(root, 'node_modules/.cache/toolcards')),
        },
      },
      contextOptions: { viewport: WINDOW, deviceScaleFactor: 1, locale: 'en-US', timezoneId: 'UTC' },
    }),
  };
}
