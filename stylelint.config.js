/** A step may be negated, or doubled to count both sides of a box. Any other factor makes a new step. */
const MULTIPLIED_STEP = /--_tc-space-\w+\)\s*(\/|\*(?!\s*(-1|-?2)(?![\d.])))|[\d.]\s*\*\s*var\(--_tc-space-/;

/**
 * For older browsers, Vite and Next.js rewrite `:dir(rtl)` into a list of languages, which ignores the `dir`
 * attribute. They leave it alone inside `:nth-child(n of …)`, which matches the same elements.
 */
const BARE_DIR = /(?<!:nth-child\(n of ):dir\(/;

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
      [/^(?![^]*(\.tc-|\[data-tc-|&))/, BARE_DIR],
      {
        splitList: true,
        ignore: ['keyframe-selectors'],
        message: (selector) =>
          BARE_DIR.test(selector)
            ? 'Bundlers turn a bare :dir() into :lang(). Write :nth-child(n of :dir(rtl)).'
            : `"${selector}" names no tc-* part.`,
      },
    ],
    'declaration-property-value-disallowed-list': [
      { '/.*/': [/var\(--_?tc-space[,)]/, MULTIPLIED_STEP] },
      { message: 'Use a step of the spacing scale in src/theme/tokens.css, such as --_tc-space-md.' },
    ],
    'declaration-property-value-allowed-list': [
      { '/^font(-size)?$/': ['inherit', /^var\(--_tc-(type-\w+|font-size)\)/] },
      { message: 'Use a step of the type scale in src/theme/tokens.css, such as --_tc-type-sm.' },
    ],
    // Bundlers rewrite it into a form that cannot follow an inherited scheme.
    'function-disallowed-list': ['light-dark'],
    'declaration-no-important': true,
    'at-rule-disallowed-list': ['layer'],
    'block-no-empty': true,
    'color-no-invalid-hex': true,
    'declaration-block-no-duplicate-custom-properties': true,
    'property-no-unknown': true,
    'selector-pseudo-class-no-unknown': true,
    'unit-no-unknown': true,
  },
  overrides: [
    // This opt-in sheet is the one that speaks the host's names.
    {
      files: ['src/shadcn.css'],
      rules: {
        'selector-class-pattern': null,
        'custom-property-pattern': null,
        'selector-max-specificity': null,
        'selector-disallowed-list': null,
      },
    },
    { files: ['src/theme/tokens.css'], rules: { 'declaration-property-value-disallowed-list': null } },
  ],
};
