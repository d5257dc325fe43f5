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
    // `runOnly` would run a rule that the config has switched off.
    rules: {
      ...Object.fromEntries(
        rules.filter(({ enabled }) => enabled === false).map(({ id }) => [id, { enabled: false }]),
      ),
      ...options?.rules,
    },
    resultTypes: ['violations'],
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
}
