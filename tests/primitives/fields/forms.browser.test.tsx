import { AgentProvider, AgentMessageList, askUserTool, ToolCardTheme, useAgentChat } from 'toolcards';
import german from 'toolcards/locales/de';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { describe, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { z } from 'zod';

const button = (name) => page.getByRole('button', { name, exact: true });
const box = (name) => page.getByRole('textbox', { name, exact: true });

function Go() {
  const { sendMessage } = useAgentChat();
  return <button onClick={() => void sendMessage('Go')}>Go</button>;
}

/** Has the model call the tool on the real runtime. Gives what `execute` returns. */
async function call(tool, input, theme = {}) {
  const execute = vi.fn(tool.execute ?? ((args) => args));
  const transport = scriptedTransport([{ toolCalls: [{ name: 'tool', input }] }, { text: 'Finished.' }]);
  await render(
    <ToolCardTheme {...theme}>
      <AgentProvider
        transport={transport}
        tools={[{ description: 'A tool', ...tool, name: 'tool', execute }]}
      >
        <Go />
        <AgentMessageList />
      </AgentProvider>
    </ToolCardTheme>,
  );
  await button('Go').click();
  return async () => {
    await expect.element(page.getByText('Finished.').first()).toBeVisible();
    return execute.mock.results[0].value;
  };
}

async function edit(shape, input, labels?) {
  const tool = { parameters: z.object(shape), needsApproval: true, approvalOptions: { edit: true } };
  const outcome = await call(tool, input, { labels });
  await button(labels?.edit ?? 'Edit').click();
  return outcome;
}

const ask = (schema) =>
  call(
    { parameters: z.object({}), execute: (_args, _context, { ask }) => ask({ message: 'Well?', schema }) },
    {},
  );

describe('a number', () => {
  test('shows and is read in German, and says how a grouped one was read', async () => {
    const outcome = await edit(
      { pool: z.number(), price: z.number(), rate: z.number() },
      { pool: 1, price: 2, rate: 1.234 },
      german,
    );
    await expect.element(box('Rate')).toHaveValue('1,234');
    await box('Pool').fill('1.500');
    await expect.element(box('Pool')).toHaveAccessibleDescription(/1500/);
    await box('Price').fill('9,99');
    await button(german.allow).click();
    expect(await outcome()).toEqual({ pool: 1500, price: 9.99, rate: 1.234 });
  });

  test('that is emptied asks to be filled in', async () => {
    await edit({ pool: z.number() }, { pool: 1 });
    await box('Pool').clear();
    await button('Allow').click();
    await expect.element(box('Pool')).toHaveAccessibleDescription('Fill this in.');
  });
});

test("a date's limit reads as a date", async () => {
  await edit({ at: z.date().min(new Date(2030, 0, 1, 9)) }, { at: '2031-01-01T00:00:00Z' });
  await page.getByLabelText('At', { exact: true }).fill('2020-01-01T10:00');
  await button('Allow').click();
  await expect.element(page.getByText(/^Choose Jan 1, 2030, 9:00\sAM or later\.$/)).toBeVisible();
});

describe('a list', () => {
  const recipients = { to: z.array(z.email()).min(1) };

  test('has its error and the focus at the wrong item, and grows and shrinks by keyboard', async () => {
    const outcome = await edit(recipients, { to: ['a@example.com', 'b@example.com'] });
    await box('To, item 2').fill('b');
    await button('Allow').click();
    await expect.element(box('To, item 2')).toHaveAccessibleDescription('Enter an email address.');
    await expect.element(box('To, item 2')).toHaveFocus();
    await expect.element(box('To, item 1')).not.toHaveAttribute('aria-invalid');
    await userEvent.keyboard('{Tab}{Enter}');
    await expect.element(button('Add to To')).toHaveFocus();
    await userEvent.keyboard('{Enter}c@example.com{Enter}d@example.com');
    await button('Allow').click();
    expect(await outcome()).toEqual({ to: ['a@example.com', 'c@example.com', 'd@example.com'] });
  });

  test('points out an empty row, and a rule for the whole list', async () => {
    await edit(recipients, { to: ['a@example.com'] });
    await button('Add to To').click();
    await button('Allow').click();
    await expect.element(box('To, item 2')).toHaveAccessibleDescription('Fill this in.');
    await button('Remove To, item 2').click();
    await button('Remove To, item 1').click();
    await button('Allow').click();
    await expect
      .element(page.getByRole('group', { name: 'To', exact: true }))
      .toHaveAccessibleDescription('Enter at least 1 item.');
  });

  test('in a question takes Enter for a new row, and its receipt lists the items', async () => {
    const outcome = await ask(z.object({ ports: z.array(z.number()) }));
    await button('Add to Ports').click();
    await userEvent.keyboard('80{Enter}443{Control>}{Enter}{/Control}');
    expect(await outcome()).toEqual({ ports: [80, 443] });
    await expect.element(page.getByText('80 and 443')).toBeVisible();
  });
});

test('code is in the mono face, and prose is not', async () => {
  const input = { sql: 'select 1', content: 'if (a) {\n  b();\n}', note: 'Dear Ann,\nthanks.' };
  await edit({ sql: z.string(), content: z.string(), note: z.string() }, input);
  await expect.element(box('Note')).toBeVisible();
  const isMono = (name) => /mono/i.test(getComputedStyle(box(name).element()).fontFamily);
  expect(['Sql', 'Content', 'Note'].map((name) => isMono(new RegExp(name, 'i')))).toEqual([
    true,
    true,
    false,
  ]);
});

test('an optional text has a menu only once it is emptied, and that menu has words', async () => {
  const outcome = await edit({ cc: z.string().optional(), note: z.string().optional() }, { note: 'Hi' });
  await expect.element(box('Note')).toBeVisible();
  await expect.element(page.getByRole('combobox')).not.toBeInTheDocument();
  await box('Note').clear();
  await page.getByRole('combobox').selectOptions('Empty text');
  await button('Allow').click();
  expect(await outcome()).toEqual({ note: '' });
});

describe('an emptied field that has a default', () => {
  const shape = {
    copy: z.string().default('boss'),
    tags: z.array(z.string()).default(['a']),
    pool: z.number().default(5),
  };

  test('is empty for the tool and in the receipt, or must be filled in', async () => {
    const outcome = await ask(z.object(shape));
    await box('Copy (optional)').clear();
    await button('Remove Tags, item 1').click();
    await box('Pool').clear();
    await button('Send').click();
    await expect.element(box('Pool')).toHaveAccessibleDescription('Fill this in.');
    await box('Pool').fill('6');
    await button('Send').click();
    expect(await outcome()).toEqual({ copy: '', tags: [], pool: 6 });
    expect(document.querySelector('.tc-receipt dl').textContent).toBe('CopyEmpty textTags0 itemsPool6');
  });

  test('is empty in an edit too', async () => {
    const outcome = await edit(shape, { copy: 'me', tags: ['b'] });
    await box('Copy').clear();
    await button('Remove Tags, item 1').click();
    await button('Allow').click();
    expect(await outcome()).toEqual({ copy: '', tags: [], pool: 5 });
  });
});

describe('askUserTool', () => {
  const choices = [{ label: 'Red', description: 'Warm' }, { label: 'Blue' }];

  test("takes an answer of one's own in place of a choice", async () => {
    const outcome = await call(askUserTool(), { question: 'Which?', choices });
    await page.getByRole('radio', { name: 'Red' }).click();
    await expect.element(box('Your own answer')).not.toHaveAccessibleDescription();
    await box('Your own answer').fill('Green');
    await expect.element(page.getByRole('radio', { name: 'Red' })).not.toBeChecked();
    await userEvent.keyboard('{Enter}');
    expect(await outcome()).toEqual({ answer: 'Green' });
    expect(document.querySelector('.tc-receipt-text').textContent).toBe('You answered Green');
  });

  test('takes one beside several choices', async () => {
    const outcome = await call(askUserTool(), { question: 'Which?', choices, multiple: true });
    await box('Your own answer').fill('Green');
    await page.getByRole('checkbox', { name: 'Blue' }).click();
    await button('Send').click();
    expect(await outcome()).toEqual({ answer: ['Blue', 'Green'] });
  });

  test("shows the theme's question icon", async () => {
    const icons = { question: () => <i data-testid="asks" /> };
    await call(askUserTool(), { question: 'Which?' }, { icons });
    await expect.poll(() => document.querySelector('.tc-icon [data-testid=asks]')).not.toBeNull();
  });
});
