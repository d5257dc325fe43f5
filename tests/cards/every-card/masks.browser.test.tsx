import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { z } from 'zod';
import { argsOf, button, delegate, editAmount, everywhere, field, onEveryCard, refund } from './harness';

const SECRET = 'abc-12345';
const expectHidden = () => expect(document.body.innerHTML).not.toContain('abc-');

const signed = (fields) =>
  refund({
    sensitive: ['token'],
    parameters: z
      .object({ amount: z.number(), token: z.string() })
      .refine(({ amount }) => amount < 9000, { path: ['amount'], error: `${SECRET} has a limit.` }),
    input: { amount: 5000, token: SECRET },
    ...fields,
  });

everywhere((start) => {
  test('a secret is masked in the title, the arguments, the log and the error, until it is revealed', async () => {
    const cardTitle = ({ args }) => `Refund with ${args.token.slice(0, 4)} or ${SECRET}`;
    function execute({ token }, _context, { reportOutput }) {
      reportOutput(`Using ${token}\n`);
      throw new Error(`Bad ${token}`);
    }
    await start(signed({ cardTitle, execute }));
    await expect.element(page.getByText('Refund with •••• or ••••••••')).toBeVisible();
    expectHidden();
    await button('Allow').click();
    await expect.element(page.getByText('Bad ••••••••')).toBeVisible();
    await expect.element(page.getByText('Using ••••••••')).toBeVisible();
    expectHidden();
    await page.elementLocator(document.querySelector('.tc-error .tc-reveal')).click();
    await expect.element(page.getByText(`Bad ${SECRET}`)).toBeVisible();
  });
});

onEveryCard((start) => {
  test('a secret stays out of the editor, also where an error quotes it, and runs unchanged', async () => {
    const tool = signed();
    await start(tool);
    await editAmount('9001');
    await button('Allow').click();
    await expect.element(field('Amount')).toHaveAccessibleDescription('•••••••• has a limit.');
    expectHidden();
    await button('Reveal token').click();
    await expect.element(field('Token')).toHaveValue(SECRET);
    await field('Amount').fill('2');
    await button('Allow').click();
    await expect.poll(() => argsOf(tool)).toEqual([{ amount: 2, token: SECRET }]);
  });

  test('a parent’s secret is masked in the rows and cards of its sub-calls', async () => {
    const inner = refund({ parameters: z.object({ note: z.string() }), input: { note: `of ${SECRET}` } });
    await start(delegate('research', inner, { sensitive: ['token'], input: { token: SECRET } }));
    await expect.element(button('Allow')).toBeVisible();
    expect(document.body.textContent).toContain('of ••••');
    expectHidden();
  });
});
