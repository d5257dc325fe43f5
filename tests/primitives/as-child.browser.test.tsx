import { StatusBadge, StatusHeader, ToolCardBody, ToolCardRoot, ToolCardTheme } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';

const header = (element, props = {}) => (
  <StatusHeader asChild status="completed" title="Search" {...props}>
    {element}
  </StatusHeader>
);

const cardWith = (row) => (
  <ToolCardRoot status="completed">
    {row}
    <ToolCardBody>Found</ToolCardBody>
  </ToolCardRoot>
);

test.each([
  ['li', 'listitem'],
  ['article', 'article'],
  ['section', 'group'],
])('a card in <%s> has the role %s, and its title names it', async (Tag, role) => {
  await render(
    <ul>
      <ToolCardRoot asChild status="completed">
        <Tag>
          <StatusHeader status="completed" title="Search" />
        </Tag>
      </ToolCardRoot>
    </ul>,
  );
  await expect.element(page.getByRole(role, { name: 'Search' })).toHaveClass('tc-card');
});

test("a host's button opens the card, unless its handler prevents that", async () => {
  const onClick = vi.fn().mockImplementationOnce((event) => event.preventDefault());
  await render(cardWith(header(<button onClick={onClick} />)));
  const button = page.getByRole('button', { name: 'Search Done' });
  await button.click();
  await expect.element(button).toHaveAttribute('aria-expanded', 'false');
  await button.click();
  await expect.element(page.getByText('Found')).toBeVisible();
});

test('a header that is a link stays in the tab order, and a heading stays out of it', async () => {
  await render(
    <>
      {header(<h3 />)}
      {header(<a href="#run" />)}
    </>,
  );
  await userEvent.tab();
  await expect.element(page.getByRole('link')).toHaveFocus();
  await expect.element(page.getByRole('heading')).toHaveAttribute('tabindex', '-1');
});

test('a header that a keyboard could not press is refused, with the fix', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  await expect(render(cardWith(header(<div />)))).rejects.toThrow('a <button>, or set collapsible={false}');
});

test('an empty element gets the shape and the word of a badge', async () => {
  await render(
    <StatusBadge asChild status="error">
      <a href="#log" />
    </StatusBadge>,
  );
  expect(page.getByRole('link', { name: 'Failed' }).element().querySelector('svg')).toBeVisible();
});

test("a theme on a host's element keeps that element's layout, and reaches the cards inside", async () => {
  await render(
    <ToolCardTheme asChild radius="sharp" labels={{ completed: 'Fertig' }}>
      <main>{cardWith(<StatusHeader status="completed" title="Search" />)}</main>
    </ToolCardTheme>,
  );
  await expect.element(page.getByRole('main')).toHaveStyle({ display: 'block' });
  await expect.element(page.getByRole('group')).toHaveStyle({ borderRadius: '0px' });
  await expect.element(page.getByText('Fertig')).toBeVisible();
});
