import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SCHEMES = ['light', 'dark'];

/** @typedef {{ id: string, name: string, importPath: string }} Story */

/**
 * Plays each story in one browser, and takes its picture in each scheme.
 * @param {import('./browser.js').Browser} browser
 * @param {{ name: string, origin: string, stories: Story[], folder: string }} run
 * @returns {Promise<import('../../scripts/lib/tally.js').Tally>}
 */
export async function playStories(browser, { name, origin, stories, folder }) {
  /** Calls an export of stage.js. @param {string} action @param {string} [argument] */
  const stage = (action, argument) =>
    browser.evaluate(`import('/stage.js').then((stage) => stage.${action}(${JSON.stringify(argument)}))`);

  async function reset() {
    await browser.open(`${origin}/stage.html`);
    await stage('loadPreview');
  }

  /** @param {string} id @returns {Promise<{ skipped?: true, errors: string[] }>} */
  async function playAndShoot(id) {
    const result = await stage('play', id);
    if (result.skipped) return result;
    for (const scheme of SCHEMES) {
      const box = await stage('pose', scheme);
      const file = join(folder, `${id.replace('--', '/')}.${scheme}.png`);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, await browser.screenshot(box));
    }
    return result;
  }

  const tally = { passed: 0, failed: /** @type {string[]} */ ([]), skipped: 0 };
  await reset();
  for (const story of stories) {
    const title = `${name}: ${story.importPath} > ${story.name}`;
    const { skipped, errors } = await playAndShoot(story.id).catch((error) => ({ errors: [error.message] }));
    if (skipped) {
      tally.skipped++;
      console.log(`- ${title} needs a media feature that only Chromium emulates.`);
    } else if (errors.length === 0) {
      tally.passed++;
      console.log(`✓ ${title}`);
    } else {
      tally.failed.push(title);
      console.log(`× ${title}\n${errors.join('\n')}`);
      // What a failed story leaves behind must not fail the next.
      await reset();
    }
  }
  return tally;
}
