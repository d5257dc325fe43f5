import type { Browser } from 'playwright';
import { NO_ANIMATION_WAIT, openPage } from './open-page';
import { PATIENCE } from './patience';

export type Args = Record<string, unknown>;
export type Control = { name: string; type: string; options?: unknown[]; value: unknown };
export type Drawn = { html: string; code: string; crashed: boolean };

/** Runs in the page: sends what the sidebar or the Controls panel would, and waits for the story to be drawn. */
async function send([event, payload, patience]: [string, Args, number]): Promise<Drawn> {
  const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
  const end = performance.now() + patience;
  await new Promise<void>((resolve, reject) => {
    channel.once('storyFinished', () => resolve());
    channel.once('storyUnchanged', () => resolve());
    setTimeout(() => reject(new Error(`${payload.storyId} did not render.`)), patience);
    channel.emit(event, payload);
  });
  // A card loads the view of its result on demand.
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.querySelector('.tc-value[aria-busy]') && performance.now() < end);
  const { parameters } = Reflect.get(window, '__STORYBOOK_PREVIEW__').currentRender.story;
  const [snippet] = channel.last('storybook/docs/snippet-rendered') ?? [];
  const html = document.querySelector('#storybook-root')!.innerHTML;
  return {
    // A part that mounts anew gets new ids, which is no change that anyone sees.
    html: html.replace(/_r_\w+?_/g, ''),
    code: parameters.docs.source.code ?? (snippet?.id === payload.storyId ? snippet.source : ''),
    crashed: document.body.classList.contains('sb-show-errordisplay'),
  };
}

function offeredControls(): Control[] {
  const { argTypes, initialArgs, parameters } = Reflect.get(window, '__STORYBOOK_PREVIEW__').currentRender
    .story;
  if (parameters.controls?.disable) return [];
  type Row = { control?: { type?: string; disable?: boolean }; table?: { disable?: boolean }; options?: [] };
  return Object.entries<Row>(argTypes).flatMap(([name, { control, table, options }]) =>
    control?.type && !control.disable && !table?.disable
      ? [{ name, type: control.type, options, value: initialArgs[name] }]
      : [],
  );
}

/** A preview that shows one story after another, as its `args` draw it. */
export async function openStories(browser: Browser, url: string) {
  const page = await openPage(browser, NO_ANIMATION_WAIT);
  // `embed` turns `play` off.
  await page.goto(`${url}iframe.html?id=primitives-note-view--none&embed=true&globals=a11y.manual:!true`);
  await page.locator('.sb-show-errordisplay, .sb-show-nopreview').waitFor({ state: 'attached' });
  const call = (event: string, payload: Args) =>
    page.evaluate(send, [event, payload, PATIENCE] as [string, Args, number]);
  return {
    page,
    show: (storyId: string) => call('setCurrentStory', { storyId, viewMode: 'story' }),
    set: (storyId: string, updatedArgs: Args) => call('updateStoryArgs', { storyId, updatedArgs }),
    reset: (storyId: string) => call('resetStoryArgs', { storyId }),
    controls: () => page.evaluate(offeredControls),
  };
}
