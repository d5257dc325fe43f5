/** Our stylesheet sits in someone else's page: it touches only tc-* elements, and one host class overrides it. */
export default {
  reportNeedlessDisables: true,
  reportDescriptionlessDisables: true,
  rules: {
    'selector-class-pattern': '^tc-[a-z0-9-]+$',
    'custom-property-pattern': '^(_?tc|radix)-[a-z0-9-]+$',
    'keyframes-name-pattern': '^tc-[a-z0-9-]+$',
    'container-name-pattern': '^tc-[a-z0-9-]+$',
    // One class, plus a pseudo-element. States and ancestors go inside :where().
    'selector-max-specificity': '0,1,1',
    'selector-disallowed-list': [
      [/^(?![^]*(\.tc-|\[data-tc-|&))/],
      {
        splitList: true,
        ignore: ['keyframe-selectors'],
        message: (selector) => `"${selector}" names no tc-* part.`,
      },
    ],
    'declaration-no-important': true,
    'at-rule-disallowed-list': ['layer'],
    'block-no-empty': true,
    'color-no-invalid-hex': true,
    'declaration-block-no-duplicate-custom-properties': true,
    'property-no-unknown': true,
    'selector-pseudo-class-no-unknown': true,
    'unit-no-unknown': true,
  },
};
