import type { Browser } from 'playwright';
import { openPage } from './open-page';
import { isSettled } from './settled';

/** Runs in the manager: whether the heading stands at the top, or as near to it as the page's end allows. */
function hasLanded(id: string) {
  const { contentDocument: page, contentWindow: view } =
    document.querySelector<HTMLIFrameElement>('#storybook-preview-iframe')!;
  const top = page!.getElementById(id)?.getBoundingClientRect().top ?? -1;
  const isAtEnd = view!.scrollY + view!.innerHeight >= page!.documentElement.scrollHeight - 2;
  return top >= 0 && top < (isAtEnd ? view!.innerHeight : 60);
}

/** Runs in the manager: whether the preview has drawn the docs page `id`. */
function isShowing(id: string) {
  const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
  return channel.last('docsRendered')?.[0] === id;
}

/** Opens the whole Storybook, sidebar and all, and gives a function that clicks a link and says what went wrong. */
export async function openManager(browser: Browser, url: string, scheme: string) {
  const page = await openPage(browser);
  const preview = page.frameLocator('#storybook-preview-iframe');
  await page.goto(`${url}?path=/docs/reference-limits--docs&globals=scheme:${scheme}`);
  await preview.locator('.sbdocs-content h1').waitFor();

  async function arriveAt(id: string) {
    await page.waitForFunction(isShowing, id);
    await page.waitForFunction(isSettled);
  }

  return async (from: string, link: string): Promise<string | undefined> => {
    const { hash, searchParams } = new URL(link, url);
    await page.evaluate(
      (to) => Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__').emit('navigateUrl', to),
      `?path=/docs/${from}`,
    );
    await arriveAt(from);
    await preview.locator(`#storybook-docs a[href="${link}"]`).first().dispatchEvent('click');
    await arriveAt(searchParams.get('path')!.replace('/docs/', ''));
    const landed = await page
      .waitForFunction(hasLanded, decodeURIComponent(hash.slice(1)))
      .then(Boolean, () => false);
    if (!landed) return 'missed its heading';
    if (new URL(page.url()).hash !== hash) return `left the address ${page.url()}`;
    const shown = await preview.locator('html').getAttribute('data-tc-scheme');
    return shown === scheme ? undefined : `turned ${shown}`;
  };
}
