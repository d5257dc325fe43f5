/** Radix draws these as a button of its own, unless they have `asChild`. */
const RADIX_BUTTON = /^\w+\.(Trigger|Close)$/;
const REASON = /^\s*Not a Button: \S/;

/** An ESLint rule: a team's `Button` can replace only what goes through ours. @type {import('eslint').Rule.RuleModule} */
export const bareButton = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { sourceCode } = context;
    return {
      JSXOpeningElement(node) {
        const tag = sourceCode.getText(node.name);
        const hasAsChild = node.attributes.some(({ name }) => name?.name === 'asChild');
        if (tag !== 'button' && (hasAsChild || !RADIX_BUTTON.test(tag))) return;
        if (sourceCode.getCommentsInside(node).some(({ value }) => REASON.test(value))) return;
        context.report({
          node,
          message: `A team's Button cannot replace <${tag}>. Use Button from primitives, or say why in the tag: "// Not a Button: …".`,
        });
      },
    };
  },
};
