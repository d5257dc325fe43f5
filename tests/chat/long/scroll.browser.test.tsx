import { describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { frames, openLong } from './harness';
import { COUNT, savedOf, SHAPES } from './saved';

describe.each(SHAPES)('in %s', (_, messages) => {
  test('it opens at the end, and stays there while the rest is drawn', async () => {
    const { fill, toEnd, cardCount, paragraph, isInView } = await openLong(messages);
    expect(cardCount()).toBeLessThan(COUNT / 3);
    expect(isInView(paragraph(`Answer ${COUNT - 1}.`))).toBe(true);
    expect(toEnd()).toBeLessThan(2);
    await fill();
    expect(cardCount()).toBe(COUNT);
    expect(toEnd()).toBeLessThan(2);
  });

  test('what is being read stays put while the rest is drawn and an answer streams', async () => {
    const { fill, ask, model, log, firstInView, offsetOf } = await openLong(messages);
    await ask('Next');
    await userEvent.wheel(log, { delta: { y: -5000 } });
    await frames(40);
    const read = firstInView();
    const offset = offsetOf(read);
    const timer = setInterval(() => model.say('Line\n\n'), 8);
    onTestFinished(() => clearInterval(timer));
    await fill();
    await expect.element(log).toHaveTextContent(/(Line){20}/);
    expect(offsetOf(read)).toBeCloseTo(offset, 0);
  });

  test.each(['before', 'after'])('scrolling up never jumps, %s the rest is drawn', async (when) => {
    const { fill, log, firstInView, offsetOf, paragraph, isInView } = await openLong(messages);
    if (when === 'after') await fill();
    await userEvent.wheel(log, { delta: { y: -100 } });
    await frames(20);
    const jumps = [];
    while (log.scrollTop > 0) {
      const read = firstInView();
      const step = Math.min(380, log.scrollTop);
      const expected = offsetOf(read) + step;
      log.scrollBy(0, -step);
      await frames(3);
      if (Math.abs(offsetOf(read) - expected) > 1) jumps.push([read.textContent, offsetOf(read) - expected]);
    }
    expect(jumps).toEqual([]);
    expect(isInView(paragraph('Answer 0.'))).toBe(true);
  });

  test.each(['before', 'after'])('a leap into old messages stays put, %s the rest is drawn', async (when) => {
    const { fill, log, firstInView, offsetOf } = await openLong(messages);
    if (when === 'after') await fill();
    log.scrollTop = log.scrollHeight / 2;
    await frames(10);
    const read = firstInView();
    const offset = offsetOf(read);
    await fill();
    expect(offsetOf(read)).toBeCloseTo(offset, 0);
  });

  test('an answer at the edge of a batch stays in view when it is brought there', async () => {
    const { fill, log, isInView } = await openLong(messages);
    await fill();
    const batches = log.querySelectorAll('.tc-chat-batch');
    for (const edge of [batches[5], batches[2]].map((batch) => batch.querySelector('p'))) {
      edge.scrollIntoView({ block: 'center' });
      await frames(10);
      expect(isInView(edge)).toBe(true);
    }
  });

  test('the button leads from the top to the end, which is then followed', async () => {
    const { ask, model, log, button, toEnd } = await openLong(messages);
    await ask('Next');
    log.scrollTop = 0;
    await button('Scroll to the latest message').click();
    await frames(10);
    model.say('Line\n\n'.repeat(40));
    await expect.element(log).toHaveTextContent('Line');
    await expect.poll(toEnd).toBeLessThan(2);
  });

  test('it opens at the end in place of a chat that was being read', async () => {
    const other = messages.map((message) => ({ ...message, id: `other-${message.id}` }));
    const { app, fill, log, toEnd, cardCount } = await openLong(other);
    log.scrollTop = log.scrollHeight / 2;
    await frames();
    app.chat.importConversation(savedOf(messages));
    await frames();
    expect(cardCount()).toBeLessThan(COUNT / 2);
    await fill();
    expect(toEnd()).toBeLessThan(2);
  });

  test('it is at the end after it was hidden while the rest was drawn', async () => {
    const { fill, log, toEnd, paragraph, isInView } = await openLong(messages);
    const { style } = log.closest<HTMLElement>('.tc-chat');
    style.display = 'none';
    await fill();
    style.display = '';
    await frames(10);
    expect(toEnd()).toBeLessThan(2);
    expect(isInView(paragraph(`Answer ${COUNT - 1}.`))).toBe(true);
  });

  test('Home and End reach the two ends before the rest is drawn', async () => {
    const { log, paragraph, isInView, toEnd } = await openLong(messages);
    log.focus();
    await userEvent.keyboard('{Home}');
    await frames(60);
    expect(log.scrollTop).toBe(0);
    expect(isInView(paragraph('Answer 0.'))).toBe(true);
    await userEvent.keyboard('{End}');
    await frames(60);
    expect(toEnd()).toBeLessThan(2);
  });
});
