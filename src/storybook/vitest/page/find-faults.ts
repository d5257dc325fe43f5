import axe from 'axe-core';

/** A story's `parameters.a11y`, as Storybook's own accessibility addon reads them. */
export interface A11yParameters {
  disable?: boolean;
  test?: 'off' | 'todo' | 'error';
  config?: axe.Spec;
  options?: axe.RunOptions;
}

/** The rules that another scheme can break. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds wrong with the page, by all its rules or by `only` some. */
export async function findFaults(
  { disable, test, config = {}, options }: A11yParameters = {},
  only?: string[],
): Promise<string[]> {
  if (disable || test === 'off') return [];
  // A story is no whole page, so it has no landmarks.
  const rules = [{ id: 'region', enabled: false }, ...(config.rules ?? [])];
  axe.reset();
  axe.configure({ ...config, rules });
  const { violations } = await axe.run(document.body, {
    ...options,
    ...(only && { runOnly: only }),
    resultTypes: ['violations'],
  });
  // `runOnly` runs even a rule that is switched off.
  const isOn = (id: string): boolean =>
    (options?.rules?.[id] ?? rules.findLast((rule) => rule.id === id))?.enabled !== false;
  return violations
    .filter(({ id }) => isOn(id))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
}
