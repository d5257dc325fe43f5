import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import DRAWING_FLAGS from '../../src/storybook/vitest/drawing-flags.json' with { type: 'json' };
import { aptInstall, canUseApt, onPath, starts } from './programs.js';
import { root } from './project.js';

// The headless shell draws the same pixels, and opens a page much sooner.
const COMMAND_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
];

const HOW_TO_INSTALL = `The tests need Chromium. Do one of these, then run the command again:
  sudo apt-get install chromium-headless-shell   (Debian)
  npx playwright install --with-deps chromium    (any system)
  set CHROMIUM_PATH to the executable of a Chromium or Chrome that you have`;

/** Looks in CHROMIUM_PATH, then on PATH, then among Playwright's downloads. @returns {string | undefined} */
function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) {
    if (existsSync(setting)) return setting;
    throw new Error(
      `CHROMIUM_PATH is set to "${setting}", but there is no such file. Correct it or unset it.`,
    );
  }
  return (
    COMMAND_NAMES.map(onPath).find(starts) ?? [chromium.executablePath()].find((file) => existsSync(file))
  );
}

/** Finds Chromium, installing it where there is none. @returns {string} */
export function ensureChromium() {
  let found = findChromium();
  if (!found && canUseApt()) {
    aptInstall(['chromium-headless-shell']);
    found = findChromium();
  }
  if (!found) {
    console.log("No Chromium found. Installing Playwright's.");
    const playwright = join(root, 'node_modules/playwright/cli.js');
    spawnSync(process.execPath, [playwright, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
    found = findChromium();
  }
  if (!found) throw new Error(HOW_TO_INSTALL);
  return found;
}

/** Playwright launch options under which every Linux machine draws the same pixels, offline. */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [
      ...Object.keys(DRAWING_FLAGS),
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
    env: { ...process.env, FONTCONFIG_FILE: join(root, 'tests/visual/harness/fonts.conf') },
  };
}
