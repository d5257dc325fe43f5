import axe from 'axe-core';
import { ToolCallCard, ToolCardTheme } from 'toolcards';
import shadcn from 'toolcards/shadcn.css?raw';
import 'toolcards/styles.css';
import { expect, onTestFinished, test } from 'vitest';
import { commands } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { sampleCards } from '../../stories/fixtures/calls';
import { asCss } from '../../stories/theming/builder/snippets';
import { luminance } from '../../stories/theming/color';
import consoleTheme from '../../stories/theming/themes/console.css?raw';
import journal from '../../stories/theming/themes/journal.css?raw';
import pages from '../../stories/theming/themes/pages.css?raw';

const cards = Object.values(sampleCards).map((card) => (
  <ToolCallCard key={card.toolCall.id} {...card} defaultOpen onApprove={() => {}} onReject={() => {}} />
));

async function show(css, system, page) {
  await commands.emulateMedia({ colorScheme: system });
  onTestFinished(() => commands.emulateMedia({ colorScheme: 'light' }));
  const { container } = await render(
    <>
      <style>{css}</style>
      {page}
    </>,
  );
  return container;
}

async function expectLegible(container, scheme) {
  for (const animation of document.getAnimations()) animation.cancel();
  const card = getComputedStyle(container.querySelector('.tc-card'));
  expect([card.colorScheme, luminance(card.backgroundColor) < 0.5]).toEqual([scheme, scheme === 'dark']);
  const { violations, passes } = await axe.run(container, { runOnly: ['color-contrast'] });
  expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.failureSummary))).toEqual([]);
  expect(passes[0].nodes.length).toBeGreaterThan(20);
}

for (const system of ['light', 'dark']) {
  test.each([
    ['console', consoleTheme],
    ['journal', journal],
  ])(`%s keeps AA under auto on a ${system} system, set outside it or inside`, async (name, css) => {
    const className = `theme-${name}`;
    const container = await show(css, system, [
      <div key="outside" data-tc-scheme="auto">
        <div className={className}>{cards}</div>
      </div>,
      <div key="inside" className={className}>
        <ToolCardTheme colorScheme="auto">{cards}</ToolCardTheme>
      </div>,
    ]);
    for (const part of container.querySelectorAll(':scope > div')) await expectLegible(part, system);
  });

  test.each([undefined, 'auto'])(
    `shadcn.css follows .dark alone on a ${system} system, with scheme %s`,
    async (scheme) => {
      const [light, dark] = pages.match(/(--(?!page)[\w-]+: [^;]+;\s*){5,}/g);
      const css = `${shadcn} :root { ${light} } .dark { ${dark} }`;
      const container = await show(css, system, <ToolCardTheme colorScheme={scheme}>{cards}</ToolCardTheme>);
      await expectLegible(container, 'light');
      for (const element of [document.documentElement, container]) {
        onTestFinished(() => element.classList.remove('dark'));
        element.classList.add('dark');
        await expectLegible(container, 'dark');
        element.classList.remove('dark');
      }
    },
  );

  test.each(['light', 'dark', 'auto'])(
    `the builder's CSS draws what its props do: %s and compact on a ${system} system`,
    async (colorScheme) => {
      const theme = { accentColor: '#0d9488', radius: 'pill', density: 'compact', colorScheme };
      const container = await show(
        asCss(theme),
        system,
        <div data-tc-scheme={colorScheme === 'dark' ? 'light' : 'dark'}>
          <section className="agent-theme">{cards[1]}</section>
          <section>
            <ToolCardTheme {...theme}>{cards[1]}</ToolCardTheme>
          </section>
        </div>,
      );
      const [byCss, byProps] = [...container.querySelectorAll('section')].map((section) =>
        [...section.querySelectorAll('.tc-card, .tc-card *')].map((element) => {
          const { color, backgroundColor, colorScheme, fontSize, padding, borderRadius } =
            getComputedStyle(element);
          return [color, backgroundColor, colorScheme, fontSize, padding, borderRadius].join();
        }),
      );
      expect(byCss).toEqual(byProps);
    },
  );
}
