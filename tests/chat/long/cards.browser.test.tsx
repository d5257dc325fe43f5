import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { z } from 'zod';
import { lookUp } from '../harness';
import { frames, isLaidOut, openLong } from './harness';
import { COUNT, manyTurns, oneTurn, savedCall, SHAPES } from './saved';

/** One long turn, whose 40th step has this call. */
function turnWith(call) {
  const messages = oneTurn(COUNT);
  (messages[1] as { steps }).steps[40].parts[0] = call;
  return messages;
}

function serverSteps(model, name, count) {
  for (let index = 0; index < count; index++) {
    const id = `${name}-${index}`;
    model.emit({ type: 'tool_call', id, name: 'search', input: {}, runsOn: 'server' });
    model.emit({ type: 'tool_result', id, result: 'found' });
    model.say(`Step ${index}.`);
    model.emit({ type: 'step' });
  }
}

test('an approval far back in a long turn is there at once, and can be given', async () => {
  const execute = vi.fn(() => 'found');
  const tools = [{ ...lookUp, needsApproval: true, execute }];
  const { button, log } = await openLong(turnWith(savedCall('old', { name: 'waiting' })), {}, { tools });
  expect(log.textContent).not.toContain('Answer 70.');
  expect(isLaidOut(button('Allow').element())).toBe(true);
  await button('Allow').click();
  await expect.poll(() => execute).toHaveBeenCalledOnce();
});

test('so is a question', async () => {
  const call = savedCall('old', { name: 'questioned', message: 'Where to?', schema: { enum: ['eu', 'us'] } });
  call.call.runsOn = 'server';
  const { screen, log } = await openLong(turnWith(call));
  await screen.getByRole('radio', { name: 'eu' }).click();
  await expect.element(screen.getByRole('radio', { name: 'eu' })).toBeChecked();
  expect(log.textContent).not.toContain('Answer 90.');
});

test('a half-typed edit outlasts the drawing of the rest, and a visit to the end', async () => {
  const parameters = z.object({ city: z.string() });
  const tools = [{ ...lookUp, parameters, needsApproval: true, approvalOptions: { edit: true } }];
  const call = savedCall('old', { name: 'waiting' });
  call.call.args.input = { city: 'Oslo' };
  const { fill, button, screen, log } = await openLong(turnWith(call), {}, { tools });
  await button('Edit').click();
  const field = screen.getByRole('textbox', { name: /city/i });
  await field.fill('Ber');
  log.focus();
  log.scrollTop = log.scrollHeight;
  await fill();
  expect(field.element()).toHaveValue('Ber');
  expect(isLaidOut(field.element())).toBe(true);
});

test('no message is mounted anew as a short chat grows long', async () => {
  const { app, model, log } = await openLong(manyTurns(2));
  const list = log.firstElementChild;
  expect([...list.children].map(({ localName }) => localName)).toEqual(Array(4).fill('article'));
  const removed = [];
  const observer = new MutationObserver((records) =>
    removed.push(...records.flatMap((each) => [...each.removedNodes])),
  );
  observer.observe(list, { childList: true, subtree: true });
  onTestFinished(() => observer.disconnect());
  for (let turn = 1; turn <= 12; turn++) {
    void app.chat.sendMessage('Next');
    await model.asked(turn);
    serverSteps(model, turn, 4);
    // One of the turns grows into batches of its own.
    for (let burst = 0; turn === 12 && burst < 8; burst++) {
      serverSteps(model, `burst-${burst}`, 4);
      await frames(3);
    }
    model.finish();
    await expect.poll(() => log.querySelectorAll('.tc-chat-answer-actions').length).toBe(2 + turn);
  }
  expect(list.querySelector('.tc-chat-batch .tc-chat-batch')).not.toBeNull();
  expect(removed.filter((node) => node.matches?.('article, .tc-group, .tc-chat-batch'))).toEqual([]);
});

test('a few long turns open with their end, as many short ones do', async () => {
  const { steps } = oneTurn(COUNT)[1] as { steps };
  const messages = [0, 1, 2, 3, 4, 5].flatMap((turn) => [
    { role: 'user', id: `question-${turn}`, content: 'Go on.' },
    { role: 'assistant', id: `answer-${turn}`, steps: steps.slice(turn * 20, turn * 20 + 20) },
  ]);
  const { cardCount, fill } = await openLong(messages);
  expect(cardCount()).toBeLessThanOrEqual(40);
  await fill();
  expect(cardCount()).toBe(COUNT);
});

test('an old code block is not laid out until it is near, and then counts its hidden lines', async () => {
  const messages = manyTurns(COUNT);
  const content = `\`\`\`\n${'line\n'.repeat(60)}\`\`\``;
  (messages[41] as { steps }).steps[0].parts[1].content = content;
  const measured = vi.spyOn(Element.prototype, 'scrollHeight', 'get');
  onTestFinished(() => measured.mockRestore());
  const { fill, log, screen } = await openLong(messages);
  await fill();
  const box = log.querySelector('.tc-lines-scroller');
  expect(measured.mock.contexts).not.toContain(box);
  box.scrollIntoView();
  await expect.element(screen.getByRole('button', { name: /\d+ (more )?lines/ })).toBeVisible();
});

describe.each(SHAPES)('in %s', (_, messages) => {
  test('a card stays open while it is far from the view', async () => {
    const { fill, log, ask, model } = await openLong(messages);
    await fill();
    const header = log.querySelectorAll('.tc-header')[40];
    await userEvent.click(header);
    await ask('Next');
    model.say('Fresh.');
    await expect.poll(() => isLaidOut(header)).toBe(false);
    header.scrollIntoView();
    await expect.poll(() => isLaidOut(header)).toBe(true);
    expect(header).toHaveAttribute('aria-expanded', 'true');
  });

  test('a batch in view clips nothing, and holds nothing that is fixed', async () => {
    const { fill, log } = await openLong(messages);
    await fill();
    const card = log.querySelectorAll('.tc-chat-batch')[3].querySelector('.tc-card');
    card.scrollIntoView({ block: 'center' });
    await frames();
    // These stand for a focus ring or a shadow, and for a custom card's menu.
    const add = (style) => Object.assign(card.appendChild(document.createElement('div')), { style });
    const ring = add('margin-left: -8px; width: 6px; height: 6px');
    const menu = add('position: fixed; left: 600px; top: 500px; width: 6px; height: 6px');
    const { x, y } = ring.getBoundingClientRect();
    expect(document.elementFromPoint(x + 3, y + 3)).toBe(ring);
    expect(document.elementFromPoint(603, 503)).toBe(menu);
  });

  test('batches change no spacing', async () => {
    const { paragraph, offsetOf, fill, log } = await openLong(messages);
    await fill();
    getSelection().selectAllChildren(log);
    await frames();
    // Every fourth answer has the same height.
    const tops = Array.from({ length: COUNT / 4 }, (_, index) => offsetOf(paragraph(`Answer ${index * 4}.`)));
    expect(new Set(tops.slice(1).map((top, index) => Math.round(top - tops[index]))).size).toBe(1);
  });
});
