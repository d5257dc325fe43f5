import * as toolcards from 'toolcards';
import 'toolcards/styles.css';
import styles from 'toolcards/styles.css?inline';
import { describe, expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import index from '../../../src/index.ts?raw';
import { Anatomy } from '../../../stories/browse/anatomy/anatomy';
import { CONTAINERS, PARTS } from '../../../stories/browse/anatomy/parts';
import { Specimens } from '../../../stories/browse/anatomy/specimens';
import { AT_WORK } from '../../../stories/browse/gallery/at-work';
import { sampleCards } from '../../../stories/fixtures/calls';
import { getOrder } from '../../../stories/provider/examples/render-absent';
import { EveryChatPart } from '../../chat/every-part';

const { ToolCallCard, ToolCallGroup, ToolCardTheme, ToolStates } = toolcards;

const everything = (
  <ToolCardTheme colorScheme="light" density="compact">
    <Specimens />
    <ToolCallCard toolCall={{ ...sampleCards.executing.toolCall, ...AT_WORK['A sub-call that waits'] }} />
    <toolcards.ValueView value="data:image/png;base64,AAEC" images />
    <toolcards.DiffView before={`${'same\n'.repeat(20)}old`} after={`${'same\n'.repeat(20)}new`} />
    <toolcards.DiffView
      patch={['a', 'b'].map((name) => `--- ${name}\n+++ ${name}\n@@ -1 +1 @@\n-old\n+new\n`).join('')}
    />
    <EveryChatPart />
    <toolcards.ApprovalBar reason remember editing onApprove={() => {}} onReject={() => {}} />
    <ToolCallCard {...sampleCards.denied} />
    <ToolCallCard {...sampleCards.completed} open />
    <ToolCallGroup toolCalls={[sampleCards.completed.toolCall, sampleCards.error.toolCall]} />
    <ToolCallGroup
      toolCalls={['a', 'b'].map((id) => ({ ...sampleCards.approval_requested.toolCall, id }))}
      onApprove={() => {}}
    />
    <ToolStates tool={getOrder} args={{ id: 'A-1042' }} />
  </ToolCardTheme>
);

/** Rules read `--tc-space` through the steps of its scale. */
const SPACE_STEP = 'space-\\w+';

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
const styleRules = [...sheet.cssRules].filter((rule) => rule instanceof CSSStyleRule);

test('every exported primitive, and the code, diff, log and question views, are called out', async () => {
  const primitives = [
    ...index.matchAll(
      /export \{([^}]*)\} from '\.\/(?:primitives|views\/(?:code|diff|log|question)-view)\//g,
    ),
  ]
    .flatMap(([, names]) => names!.split(',').map((name) => name.trim()))
    // The buttons are described with their bar.
    .filter((name) => /^[A-Z]/.test(name) && !name.endsWith('Button'))
    .concat('ToolCardRoot');
  const { container } = await render(<Anatomy />);
  const callouts = () =>
    [...container.querySelectorAll('.anatomy-callout')].map((callout) => callout.textContent);
  await expect.poll(() => callouts().sort(), { timeout: 10_000 }).toEqual(primitives.sort());
});

test('a focused callout highlights its part', async () => {
  const screen = await render(<Anatomy />);
  const box = (selector: string) =>
    screen.container.querySelector(selector)!.getBoundingClientRect().toJSON();
  for (const { name, classes } of PARTS) {
    await expect.element(screen.getByRole('button', { name, exact: true })).toBeVisible();
    screen.getByRole('button', { name, exact: true }).element().focus();
    await expect.poll(() => box('.anatomy-highlight')).toEqual(box(`.${classes[0]}`));
  }
});

describe.each([...PARTS, ...CONTAINERS])('$name', ({ name, classes, attributes = [], tokens }) => {
  test('is exported, and has the classes, attributes and tokens named for it', async () => {
    const { container } = await render(everything);
    const [root, ...inner] = classes;
    const selectors = [
      `.${root}`,
      ...inner.map((each) => `.${root} .${each}`),
      ...attributes.map(({ name, on }) => `.${root}${on ? ` .${on}` : ''}[${name}]`),
    ];
    expect(toolcards).toHaveProperty(name);
    await expect
      .poll(() => selectors.filter((selector) => !container.querySelector(selector)), { timeout: 10_000 })
      .toEqual([]);

    const used = [...container.querySelectorAll(`.${classes[0]}, .${classes[0]} *`)]
      .flatMap((element) => [...element.classList])
      .filter((each) => each !== 'tc-scope');
    const css = (wanted: string[]) =>
      styleRules
        .filter((rule) => rule.selectorText.match(/tc-[\w-]+/g)?.some((each) => wanted.includes(each)))
        .map((rule) => rule.cssText)
        .join();
    const [own, scope] = [css(used), css(['tc-scope'])];
    const reads = (token: string) =>
      new RegExp(`var\\(--_tc-${token === 'space' ? SPACE_STEP : token}[,)]`).test(own) &&
      new RegExp(`var\\(\\s*--tc-${token}[,)]`).test(scope);
    expect(tokens.filter((token) => !reads(token))).toEqual([]);
  });
});
