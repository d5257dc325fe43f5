import axe from 'axe-core';
import {
  StatusBadge,
  StatusHeader,
  TOOL_CALL_STATUSES,
  ToolCallCard,
  ToolCallGroup,
  ToolCardTheme,
} from 'toolcards';
import 'toolcards/styles.css';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commands, page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { sampleCards } from '../../stories/fixtures/calls';

const call = (id, status, fields) => ({ id, name: id, status, arguments: {}, ...fields });
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const box = (selector, root = document) => root.querySelector(selector).getBoundingClientRect();
const isFramed = (card) => getComputedStyle(card).borderTopWidth !== '0px';
const everyStatus = TOOL_CALL_STATUSES.map((status) => (
  <ToolCallCard key={status} {...sampleCards[status]} />
));

test('when quiet, only a call that waits has a frame, and "Done" is for screen readers alone', async () => {
  await render(<ToolCardTheme appearance="quiet">{everyStatus}</ToolCardTheme>);
  expect(
    all('.tc-card')
      .filter(isFramed)
      .map((card) => card.dataset.status),
  ).toEqual(['approval_requested']);
  await expect.element(page.getByRole('button', { name: /Search users.*Done/ })).toBeVisible();
  expect(box('.tc-badge[data-status=completed]').width).toBe(1);
  expect(box('.tc-badge[data-status=error]').width).toBeGreaterThan(40);
});

test('the nearest appearance wins, also on the card itself', async () => {
  const card = (props) => <ToolCallCard {...sampleCards.completed} {...props} />;
  const nested = ['card', 'quiet', 'card', 'quiet', 'card'].reduceRight(
    (inner, appearance) => (
      <div data-tc-appearance={appearance}>
        {card()}
        {card({ 'data-tc-appearance': appearance === 'card' ? 'quiet' : 'card' })}
        {inner}
      </div>
    ),
    null,
  );
  await render(nested);
  const looks = all('.tc-card').map((each) => [isFramed(each), box('.tc-icon', each).width > 16]);
  const framed = [true, false, false, true, true, false, false, true, true];
  expect(looks.slice(0, 9)).toEqual(framed.map((each) => [each, each]));
});

test('a duration gives way to the summary, and a trivial one never shows', async () => {
  const card = (width, durationMs) => (
    <ToolCallCard
      style={{ width }}
      displayName="Read file"
      toolCall={call('a', 'completed', { arguments: { path: 'src/checkout/payment.ts' }, durationMs })}
    />
  );
  const screen = await render(card(720, 320));
  const [summary, time] = [box('.tc-summary').width, box('.tc-header-time').width];
  await screen.rerender(card(720 - (box('.tc-header-time').left - box('.tc-summary').right) - time / 2, 320));
  expect(box('.tc-summary').width).toBe(summary);
  const text = new Range();
  text.selectNodeContents(document.querySelector('.tc-header-time'));
  expect(text.getBoundingClientRect().top).toBeGreaterThanOrEqual(box('.tc-header-time').bottom);
  await screen.rerender(card(720, 4));
  expect(document.querySelector('.tc-header-time')).toBeNull();
});

test('a call at work folds away under a closed header once it is done', async () => {
  const group = (status) => (
    <ToolCallGroup
      toolCalls={[call('a', 'completed'), call('b', status, { subCalls: [call('c', status)] })]}
    />
  );
  const screen = await render(group('executing'));
  expect(all('.tc-group-row')).toHaveLength(1);
  await screen.rerender(group('completed'));
  expect(all('.tc-group-row')).toHaveLength(0);
});

describe.each(['card', 'quiet'])('as %s', (appearance) => {
  const draw = (children, style, props) =>
    render(
      <ToolCardTheme appearance={appearance} {...props}>
        <div style={style}>{children}</div>
      </ToolCardTheme>,
    );

  test.each(['ltr', 'rtl'])('on a phone, %s, every status stays on the first line', async (dir) => {
    await draw(everyStatus, { width: 288 }, { dir });
    for (const header of all('.tc-header')) {
      const [badge, icon] = [box('.tc-badge', header), box('.tc-icon', header)];
      if (badge.width > 1) expect(badge.top + badge.height / 2).toBeCloseTo(icon.top + icon.height / 2, 0);
      expect(header.scrollWidth).toBeLessThanOrEqual(288);
    }
  });

  test("a group's header lines up with a card's", async () => {
    const calls = [call('a', 'completed'), call('b', 'completed')];
    await draw([calls, calls.slice(1)].map((each) => <ToolCallGroup key={each.length} toolCalls={each} />));
    const [group, card] = all('.tc-group').map((each) => [each.offsetHeight, box('.tc-title', each).left]);
    expect(group).toEqual(card);
  });

  test('one failure is red once', async () => {
    const calls = [call('a', 'completed'), call('b', 'error', { error: 'No.' })];
    await draw(<ToolCallGroup toolCalls={calls} />, { '--tc-danger-text': 'red' });
    const red = all('.tc-badge, .tc-error').filter(
      (each) => getComputedStyle(each).color === 'rgb(255, 0, 0)',
    );
    expect(red.map((each) => each.textContent)).toEqual(['Failed']);
  });

  test.each([288, 420, 720])('at %i px, actions cover nothing and leave the title whole', async (width) => {
    const actions = <a href="#trace">Open the trace of this call</a>;
    const header = <StatusHeader start={<StatusBadge iconOnly />} badge={false} actions={actions} />;
    await draw(
      <ToolCallCard displayName="Found 3 rows" toolCall={call('a', 'completed')} header={header} />,
      { width },
    );
    const [title, chevron, link] = ['.tc-title', '.tc-chevron', 'a'].map((each) => box(each));
    expect(title.height).toBeLessThan(24);
    expect(chevron.left - title.right).toBeLessThan(16);
    expect(link.left >= chevron.right || link.top >= title.bottom).toBe(true);
    expect(box('.tc-card').right - link.right).toBeLessThan(16);
  });

  test.each(['light', 'dark'])('asked for more contrast, every %s header is AAA', async (colorScheme) => {
    onTestFinished(() => commands.emulateMedia({}));
    await commands.emulateMedia({ contrast: 'more' });
    await draw(everyStatus, { background: colorScheme === 'dark' ? '#17171b' : '#fff' }, { colorScheme });
    const { violations, passes } = await axe.run(all('.tc-header, .tc-error, .tc-note'), {
      runOnly: ['color-contrast-enhanced'],
    });
    expect([violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)), passes.length]).toEqual([
      [],
      1,
    ]);
  });
});

test.each(['card', 'quiet'])(
  'far down a list of the appearance %s, a header is not laid out, and keeps its height',
  async (appearance) => {
    await render(
      <ToolCardTheme appearance={appearance} style={{ width: 560 }}>
        {Array.from({ length: 300 }, (_, index) => (
          <ToolCallCard key={index} toolCall={call(`call_${index}`, 'completed', { result: index })} />
        ))}
      </ToolCardTheme>,
    );
    const cards = all('.tc-card');
    const isLaidOut = (card) =>
      card.querySelector('.tc-title').checkVisibility({ contentVisibilityAuto: true });
    expect([cards[0], cards.at(-1)].map(isLaidOut)).toEqual([true, false]);
    expect(new Set(cards.map((card) => card.offsetHeight)).size).toBe(1);

    cards.at(-1).querySelector('button').focus();
    await expect.poll(() => isLaidOut(cards.at(-1))).toBe(true);
  },
);

test.each([undefined, 'A summary that is long enough to have a row of its own'])(
  'on a narrow card that waits, the status wraps before a word of the title breaks (summary: %s)',
  async (summary) => {
    await render(
      <div style={{ width: 240 }}>
        <StatusHeader status="approval_requested" title="Delete invoice" summary={summary} />
      </div>,
    );
    const title = document.querySelector('.tc-title');
    expect(title.offsetHeight / parseFloat(getComputedStyle(title).lineHeight)).toBeLessThan(2.1);
    expect(box('.tc-badge').top).toBeLessThan(box('.tc-title').bottom);
  },
);
