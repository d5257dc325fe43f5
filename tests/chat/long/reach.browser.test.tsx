import { describe, expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { heard } from '../harness';
import { frames, isLaidOut, openLong } from './harness';
import { ALL_ANSWERS, answersIn, SHAPES } from './saved';

// It is the browser's own search, which the DOM's types lack.
const find = (text) => (window as unknown as { find: (...args) => boolean }).find(text, true, false, true);

describe.each(SHAPES)('in %s', (_, messages) => {
  test('find-in-page reaches an old answer and shows it, while another streams', async () => {
    const { fill, ask, model, log, paragraph, isInView } = await openLong(messages);
    await fill();
    await ask('Next');
    const timer = setInterval(() => model.say('Line\n\n'), 8);
    onTestFinished(() => clearInterval(timer));
    await expect.element(log).toHaveTextContent('Line');
    expect(isLaidOut(paragraph('Answer 40.'))).toBe(false);

    // Within a frame, the scroll event comes only after the chat's next chance to follow the answer.
    await frames();
    expect(find('Answer 40.')).toBe(true);
    // The find bar scrolls to its match, which `window.find` leaves out.
    getSelection().anchorNode.parentElement.scrollIntoView({ block: 'center' });
    await frames(20);
    expect(String(getSelection())).toBe('Answer 40.');
    expect(isInView(paragraph('Answer 40.'))).toBe(true);
  });

  test.each([
    ['Ctrl+F', () => userEvent.keyboard('{Control>}f{/Control}')],
    ['F3', () => userEvent.keyboard('{F3}')],
    ['printing', () => window.dispatchEvent(new Event('beforeprint'))],
  ])('%s draws what was still to come', async (_, act) => {
    const { log, box } = await openLong(messages);
    await box.click();
    await userEvent.keyboard('f{Control>}a{/Control}');
    expect(log.textContent).not.toContain('Answer 40.');
    await act();
    expect(answersIn(log.textContent)).toEqual(ALL_ANSWERS);
  });

  test.each([
    ['the keys', () => userEvent.keyboard('{Control>}a{/Control}')],
    ['the menu', () => document.execCommand('selectAll')],
  ])('Select all by %s takes what was still to come', async (_, selectAll) => {
    const { log } = await openLong(messages);
    log.focus();
    await selectAll();
    await expect.poll(() => answersIn(String(getSelection()))).toEqual(ALL_ANSWERS);
  });

  test('a selection runs from an old answer to a new one, and outlasts streaming', async () => {
    const { fill, ask, model, log, paragraph } = await openLong(messages);
    await fill();
    await ask('Next');
    model.say('Fresh.\n\nAnd');
    await expect.element(log).toHaveTextContent('Fresh.');
    getSelection().setBaseAndExtent(paragraph('Answer 30.'), 0, paragraph('Fresh.'), 1);
    await frames();
    const selected = String(getSelection());
    expect(answersIn(selected)).toEqual(ALL_ANSWERS.slice(30));
    expect(selected.trim()).toMatch(/Fresh\.$/);

    model.say(' more.\n\nThe end.');
    model.finish();
    await expect.element(log).toHaveTextContent('The end.');
    expect(String(getSelection())).toBe(selected);
  });

  test('a screen reader hears nothing as the older part is drawn', async () => {
    const { fill, log } = await openLong(messages);
    await fill();
    // The cards' announcer collects its news for a quarter of a second.
    await new Promise((resolve) => setTimeout(resolve, 500));
    expect(log).toHaveAttribute('aria-live', 'off');
    expect(log.querySelector('[aria-live], [role=alert], [role=status]')).toBeNull();
    expect([...heard(), document.querySelector('.tc-announcer').textContent]).toEqual(['']);
  });

  test.each([
    ['Tab', 'before', '{Tab}'],
    ['Tab', 'after', '{Tab}'],
    ['Shift+Tab', 'before', '{Shift>}{Tab}{/Shift}'],
    ['Shift+Tab', 'after', '{Shift>}{Tab}{/Shift}'],
  ])('%s skips no control, %s the rest is drawn', async (name, when, keys) => {
    const { fill, log, box } = await openLong(messages);
    if (when === 'after') await fill();
    (name === 'Tab' ? log : box.element()).focus();
    const visited = [];
    log.addEventListener('focusin', ({ target }) => visited.push(target));
    await userEvent.keyboard(keys.repeat(60));
    await fill();
    const controls = [...log.querySelectorAll('button')];
    if (name !== 'Tab') controls.reverse();
    expect(visited.map((control) => controls.indexOf(control))).toEqual([...Array(60).keys()]);
  });
});
