import {
  TOOL_CALL_STATUSES,
  ToolCallAnnouncer,
  ToolCallCard,
  ToolCallGroup,
  ToolCardTheme,
  ValueView,
  type ToolCallDisplay,
} from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { ENGLISH } from '../../src/theme/labels/english';

// With Cyrillic labels, units and data, any Latin letter left on a card is a word of our own.
const pseudo = {
  ...JSON.parse(JSON.stringify(ENGLISH), (_, label) =>
    typeof label === 'string'
      ? label.replace(/\{\w+\}|[a-z]/gi, (part) => (part.length > 1 ? part : 'ж'))
      : label,
  ),
  locale: 'ru',
};

const SPOKEN = [
  'aria-label',
  'aria-description',
  'aria-roledescription',
  'aria-valuetext',
  'title',
  'placeholder',
  'alt',
];

function english(root) {
  const words = [...root.querySelectorAll('*')].flatMap((element) => [
    ...[...element.childNodes].map((node) => node.nodeValue),
    ...SPOKEN.map((name) => element.getAttribute(name)),
    ...['::before', '::after'].map((part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1]),
  ]);
  return [...new Set(words.filter((text) => /[a-z]/i.test(text ?? '')))];
}

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const data = {
  ключ: 'тайна',
  текст: 'слово '.repeat(5000),
  строки: many(300, (index) => ({ номер: index, имя: 'я' })),
  дерево: { ветка: { листья: many(300, (index) => index) }, пусто: {} },
};
const variants: Partial<ToolCallDisplay>[] = [
  {},
  { startedAt: 1, durationMs: 320, canRetry: true, progress: { value: 1, total: 4 }, denialReason: 'нет' },
  { durationMs: 65_000, progress: { value: 7 }, inputErrors: [{ path: 'поле', message: 'ошибка' }] },
  { arguments: data, result: data.строки, error: 'сбой', durationMs: 4_000_000 },
  { sources: [{ title: 'Статья', sourceUrl: '' }] },
];
const calls = TOOL_CALL_STATUSES.flatMap((status) =>
  variants.map((variant, index) => ({
    id: `${status}${index}`,
    name: 'поиск',
    status,
    arguments: {},
    result: 1,
    ...variant,
  })),
);
const handlers = { onApprove() {}, onReject() {}, onCancel() {}, onRetry() {} };

test('no status, group, control or aria attribute has a word that is not a label', async () => {
  const cards = (labels) => (
    <ToolCardTheme labels={labels}>
      <ToolCallGroup toolCalls={calls} open>
        {(call) => (
          <ToolCallCard
            toolCall={call}
            {...handlers}
            sensitive={['ключ']}
            approvalOptions={{ edit: true, remember: true, reason: true }}
            open
          />
        )}
      </ToolCallGroup>
      <ValueView value={data} />
    </ToolCardTheme>
  );
  const { container, rerender } = await render(cards(undefined));
  expect(english(container)).toEqual(expect.arrayContaining(['Allow', 'Raw JSON']));
  await rerender(cards(pseudo));
  expect(english(container)).toEqual([]);
});

test.each([1, calls.length])('an announcement of %i calls is made of labels', async (count) => {
  const announcer = (toolCalls) => (
    <ToolCardTheme labels={pseudo}>
      <ToolCallAnnouncer toolCalls={toolCalls} />
    </ToolCardTheme>
  );
  const ended = calls.slice(-count);
  const { container, rerender } = await render(
    announcer(ended.map((call) => ({ ...call, status: 'pending' }))),
  );
  await rerender(announcer(ended));
  await expect.poll(() => container.textContent, { timeout: 10_000 }).toContain('ж');
  expect(english(container)).toEqual([]);
});
