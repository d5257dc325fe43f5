import { QuestionView, ToolCardRoot, ToolCardTheme } from 'toolcards';
import 'toolcards/styles.css';
import { afterEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { Receipt } from '../../src/cards/receipts';
import { CallScope } from '../../src/primitives/call-scope';
import { REGIONS, RELEASE, ROLLOUT, SIGN_IN } from '../../stories/fixtures/questions';

const role = (kind) => (name) => page.getByRole(kind, { name });
const [button, radio, box] = ['button', 'radio', 'textbox'].map(role);
const asking = (schema) => ({ message: 'Which?', schema });
const CALL = { id: 'a', name: 'deploy', status: 'executing', arguments: {} };

afterEach(() => vi.restoreAllMocks());

async function show(question, wrap = (view) => view) {
  const onAnswer = vi.fn();
  const draw = (next, around = wrap) => around(<QuestionView question={next} onAnswer={onAnswer} />);
  const { container, rerender } = await render(draw(question));
  return { container, answers: onAnswer.mock.calls, update: (...next) => rerender(draw(...next)) };
}

test('it takes no focus, preselects nothing, and is answered by keyboard', async () => {
  const { answers } = await show(RELEASE);
  expect(document.activeElement).toBe(document.body);
  await userEvent.keyboard('{Tab}{Enter}');
  await expect
    .element(page.getByRole('radiogroup', { name: RELEASE.message }))
    .toHaveAccessibleDescription('Choose an option.');
  expect(answers).toEqual([]);
  await userEvent.keyboard('{ArrowDown>}');
  await expect.element(radio('v2.41')).toBeChecked();
  await userEvent.keyboard('{/ArrowDown}');
  await expect.element(radio('v2.41')).toHaveAccessibleDescription('In production last week');
  await expect.element(page.getByText('Choose an option.')).not.toBeInTheDocument();
  await userEvent.keyboard('{Tab}{Enter}{Tab}{Enter}');
  expect(answers).toEqual([[], ['2.41']]);
});

test('a missing choice takes the focus', async () => {
  await show(RELEASE);
  await button('Send').click();
  await expect.element(radio('v2.42')).toHaveFocus();
  await expect.element(radio('v2.42')).not.toBeChecked();
});

test('No is an answer, a double click sends it once, and a form around it is not submitted', async () => {
  const onSubmit = vi.fn((event) => event.preventDefault());
  const { answers } = await show(asking({ type: 'boolean' }), (view) => (
    <form onSubmit={onSubmit}>{view}</form>
  ));
  await radio('No').click();
  await button('Send').dblClick();
  expect(answers).toEqual([[false]]);
  expect(onSubmit).not.toHaveBeenCalled();
});

test('right to left, the options and the arrow keys are mirrored', async () => {
  await show(asking({ enum: ['a', 'b', 'c'] }), (view) => <div dir="rtl">{view}</div>);
  const left = (name) => page.getByRole('radio', { name, exact: true }).element().offsetLeft;
  expect(left('a')).toBeGreaterThan(left('b'));
  await userEvent.keyboard('{Tab}{ArrowLeft}');
  await expect.element(radio('b')).toHaveFocus();
});

test('several are ticked with Space, and give values, not titles', async () => {
  const { answers } = await show(REGIONS);
  await userEvent.keyboard('{Tab} {Tab}{Tab} {Enter}');
  expect(answers).toEqual([[['fra', 'sin']]]);
});

test('a form sends its defaults, leaves out empty optional fields, and names its source', async () => {
  const { answers, container } = await show(ROLLOUT);
  expect(container).toHaveTextContent('Deploy server asks');
  await box('Owner').fill('dana@example.com');
  await userEvent.keyboard('{Enter}');
  expect(answers).toStrictEqual([[{ owner: 'dana@example.com', share: 10, rollBack: true }]]);
});

test('an optional choice can be cleared, and a default of null is not sent', async () => {
  const properties = {
    size: { enum: ['S', 'M'] },
    note: { type: ['string', 'null'], default: null },
  };
  const { answers } = await show(asking({ type: 'object', properties }));
  await button('Send').click();
  await radio('M').click();
  await button('Clear choice').click();
  await button('Send').click();
  expect(answers).toStrictEqual([[{}], [{}]]);
});

test('a default that is off the list would be used unseen, so a choice is needed', async () => {
  const { answers } = await show(asking({ properties: { size: { enum: ['S', 'M'], default: 'XL' } } }));
  await button('Send').click();
  await expect.element(page.getByText('Choose an option.')).toBeVisible();
  expect(answers).toEqual([]);
});

test('a refusal keeps what was typed, is translated, and clears field by field', async () => {
  const german = (view) => <ToolCardTheme labels={{ invalidInteger: 'Ganze Zahl.' }}>{view}</ToolCardTheme>;
  const { update } = await show(ROLLOUT, german);
  await box('Owner').fill('dana');
  await box('Share').fill('1.5');
  await button('Send').click();
  const errors = [
    { path: 'owner', message: 'Use a work address.' },
    {
      path: 'share',
      message: 'Invalid input: expected int, received number',
      code: 'type',
      params: { limit: 'int' },
    },
  ];
  await update({ ...structuredClone(ROLLOUT), errors });
  await expect.element(box('Owner')).toHaveFocus();
  await expect.element(box('Owner')).toHaveValue('dana');
  await expect.element(box('Owner')).toHaveAccessibleDescription(/^Use a work address\./);
  await userEvent.keyboard('@');
  await expect.element(box('Owner')).not.toHaveAttribute('aria-invalid');
  await expect.element(box('Share')).toHaveAccessibleDescription('Ganze Zahl.');
});

test('a new question starts empty, even the same one asked again', async () => {
  const after = (answers) => (view) => <ToolCardRoot toolCall={{ ...CALL, answers }}>{view}</ToolCardRoot>;
  const question = asking({ type: 'string' });
  const { update } = await show(question, after([]));
  await box('Which?').fill('first');
  await update(question, after([{ message: 'Which?', value: 'first' }]));
  await expect.element(box('Which?')).toHaveValue('');
});

test('a time is typed as local time and sent as an instant', async () => {
  const { answers } = await show(asking({ type: 'string', format: 'date-time' }));
  await page.getByLabelText('Which?').last().fill('2030-05-06T07:08');
  await button('Send').click();
  expect(answers).toEqual([[new Date(2030, 4, 6, 7, 8).toISOString().replace('.000', '')]]);
});

test('half a date is refused, also where the date is optional', async () => {
  const { answers } = await show(asking({ properties: { day: { type: 'string', format: 'date' } } }));
  await userEvent.keyboard('{Tab}05');
  await button('Send').click();
  await expect.element(page.getByText('Enter a complete date.')).toBeVisible();
  expect(answers).toEqual([]);
});

test('any other schema takes JSON', async () => {
  const { answers } = await show(asking({ type: 'array' }));
  await box('Which?').fill('[1,');
  await button('Send').click();
  await expect.element(box('Which?')).toHaveAccessibleDescription('Not valid JSON.');
  await userEvent.keyboard('{End}{Enter}2]{Control>}{Enter}{/Control}');
  expect(answers).toEqual([[[1, 2]]]);
});

test('a secret stays out of the page in its field, its error and its receipt, until revealed', async () => {
  const secretly = (view) => (
    <CallScope call={CALL} sensitive={['token']}>
      {view}
    </CallScope>
  );
  const question = asking({ properties: { token: { type: 'string' } }, required: ['token'] });
  const { container, answers, update } = await show(question, secretly);
  await userEvent.keyboard('{Tab}hunter2hunter2{Enter}');
  expect(answers).toEqual([[{ token: 'hunter2hunter2' }]]);
  await update({ ...question, errors: [{ path: 'token', message: 'hunter2hunter2 has expired.' }] });
  expect(container).toHaveTextContent('has expired');
  expect(container.innerHTML).not.toContain('hunter2');
  await button('Reveal Token').click();
  await expect.element(box('Token')).toHaveValue('hunter2hunter2');

  await update(question, () => secretly(<Receipt answer={{ ...question, value: answers[0][0] }} />));
  expect(container.innerHTML).not.toContain('hunter2');
  await button('Show sensitive values').click();
  expect(container).toHaveTextContent('hunter2hunter2');
});

test('a page is shown whole, is no link, and opens only on a press', async () => {
  const open = vi.spyOn(window, 'open').mockReturnValue(null);
  const url = 'https://bank.example@\u0430pp.example:8443/in?next=a@b';
  const { container, answers } = await show({ ...SIGN_IN, url });
  const { href, hostname } = new URL(url);
  expect(container.querySelector('.tc-question-url').textContent).toBe(href);
  expect(container.querySelector('strong').textContent).toBe(hostname);
  expect(container).toHaveTextContent('can imitate');
  expect(container.querySelector('[href], [src]')).toBeNull();
  expect(open).not.toHaveBeenCalled();
  await button('Open page').click();
  expect(open.mock.calls).toEqual([[href, '_blank', 'noopener,noreferrer']]);
  expect(answers).toEqual([[true]]);
});

test('an address that is not a web page can only be skipped', async () => {
  await show({ ...SIGN_IN, url: 'javascript:void 0' });
  expect(
    page
      .getByRole('button')
      .elements()
      .map((each) => each.textContent),
  ).toEqual(['Skip']);
});

test('without onAnswer it is read-only', async () => {
  await render(<QuestionView question={RELEASE} />);
  await expect.element(radio('v2.42')).toBeDisabled();
  expect(page.getByRole('button').elements()).toEqual([]);
});
