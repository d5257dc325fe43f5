import { expect, onTestFinished, vi } from 'vitest';
import { openChat } from '../harness';
import { savedOf } from './saved';

export async function frames(count = 6) {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/** Keeps the browser from being idle until the returned function is called. */
export function holdIdleTime() {
  const request = window.requestIdleCallback;
  let isHeld = true;
  const spy = vi
    .spyOn(window, 'requestIdleCallback')
    .mockImplementation((callback, options) =>
      request((deadline) => (isHeld ? requestIdleCallback(callback, options) : callback(deadline)), options),
    );
  const release = () => void (isHeld = false);
  onTestFinished(() => (release(), spy.mockRestore()));
  return release;
}

/** Opens a saved conversation, whose older part stays undrawn until `fill` is called. */
export async function openLong(messages, chatProps = {}, providerProps = {}) {
  const release = holdIdleTime();
  onTestFinished(() => getSelection().empty());
  const chat = await openChat(chatProps, { initialConversation: savedOf(messages), ...providerProps });
  const { log } = chat;
  await frames();
  const paragraph = (text) => [...log.querySelectorAll('p')].find((each) => each.textContent === text);
  const offsetOf = (element) => element.getBoundingClientRect().top - log.getBoundingClientRect().top;
  const isInView = (element) => offsetOf(element) > -1 && offsetOf(element) < log.clientHeight;
  return {
    ...chat,
    paragraph,
    offsetOf,
    isInView,
    cardCount: () => log.querySelectorAll('.tc-card').length,
    toEnd: () => log.scrollHeight - log.clientHeight - log.scrollTop,
    firstInView: () => [...log.querySelectorAll('p')].filter(isLaidOut).find(isInView),
    async fill() {
      release();
      await expect.poll(() => log.querySelector('.tc-chat-batch > :empty'), { timeout: 20_000 }).toBeNull();
      await frames();
    },
  };
}

export const isLaidOut = (element) => element.checkVisibility({ contentVisibilityAuto: true });
