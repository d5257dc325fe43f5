import { createKnowledgeBase } from 'toolcards/server';
import { describe, expect, test } from 'vitest';

const url = 'https://example.com/keys';
const search = (content: string, query = 'zebra') =>
  createKnowledgeBase([{ title: 'Keys', url, content }]).search(query);
const contents = async (content: string) => (await search(content)).map((passage) => passage.content);

describe('what a reader does not see', () => {
  const HIDDEN = [
    '<!-- secret -->',
    '<!--\n\n## secret\n\n```\nsecret\n-->',
    "{/* it's\n\nsecret } */}",
    '{# secret #}',
    '{% comment %}\nsecret\n{% endcomment %}',
    '[//]: # (secret)',
    "import Secret from './secret';",
    "import {\n  Secret,\n} from './secret'\nexport { secret }",
    "export const Secret = () => {\n  const a = `\n\n# secret`;\n\n  return <p>It's secret</p>;\n};",
    "<Chart />\n\n{items.map((secret) => <b>{secret} isn't</b>)}",
    '<Chart {...secret} pick={(a) => a > secret}\n\n  rows={[{ a: "}" }]} />',
    '<script>\nif (a < b) secret("</div>");\n\nsecret();\n</script>',
    '<STYLE>.secret { color: red }</STYLE>',
    '<div hidden>\n\n<div>secret</div>\n\n## secret\n\n```\nsecret\n```\n\n</div>',
    '<span style="color: red; display: none">secret</span>',
    "<div style={{ display: 'none' }}>secret</div>",
    '<template><p>secret</p></template>',
    '<head>\n  <title>secret</title>\n</head>',
    '<img src="data:image/png;base64,secret">',
  ];

  test.each(HIDDEN)('%j is left out', async (hidden) => {
    const page = `A zebra.\n\n${hidden}\n\nIts foal.`;
    expect(await contents(page)).toEqual(['A zebra.\n\nIts foal.']);
    expect(await contents(`\ufeff${page.replaceAll('\n', '\r\n')}`)).toEqual(['A zebra.\n\nIts foal.']);
    expect(await search(page, 'secret')).toEqual([]);
  });

  test.each(HIDDEN)('%j stays in a code block', async (hidden) => {
    for (const code of [`~~~\n${hidden}\n~~~`, hidden.replace(/^(?=.)/gm, '    ')]) {
      expect(await contents(`A zebra.\n\n${code}`)).toEqual([`A zebra.\n\n${code}`]);
    }
  });

  test.each([
    ['A zebra<!-- a\n\nb --> runs.', 'A zebra runs.'],
    ['A zebra.\n\n<!-- never closed\n\nsecret', 'A zebra.'],
    ['![zebra](data:image/png;base64,AAAA+/==)', '![zebra]()'],
    ['- A zebra.\n\n    <!-- secret -->', '- A zebra.'],
    ['!!! note\n\n    A zebra. <!-- secret -->', '!!! note\n\n    A zebra.'],
    ['[zebra](/a){ .md-button }', '[zebra](/a)'],
    ["```mdx-code-block\nimport A from 'a';\n```\n\nA zebra.", 'A zebra.'],
    ["<B/>A{' '}zebra{props.secret}, $x^{2}$.", 'A zebra, $x^{2}$.'],
    ['<Card title="Zebra" icon="secret">Stripes.</Card>', 'Zebra\nStripes.'],
    ['<ul><li hidden>secret<li>zebra<li>foal</ul>', 'zebra\nfoal'],
    ['Run zebra <template> first.', 'Run zebra  first.'],
    ['A zebra is $5 {/* secret */}or $6.', 'A zebra is $5 or $6.'],
    ['<tr><td>zebra</td><td>caf&eacute;</td></tr>', 'zebra café'],
    ['---\ntítulo: secret\n...\nA zebra.', 'A zebra.'],
  ])('%j reads as %j', async (page, expected) => {
    expect(await contents(page)).toEqual([expected]);
  });

  test.each([
    'A zebra: `<!-- a -->`, ``{/* ` */}`` and \\<b>.',
    '```md\n> ```\n<!-- zebra -->\n```',
    'GET /zebra/{id} gives {"a": 1}.',
    'import the zebra from a file,\nexport PATH=/bin',
    'A zebra if a < b and c > d, at <https://example.com> or <a@example.com>.',
    'A zebra opens with <!-- and goes on.',
  ])('%j is text', async (page) => {
    expect(await contents(page)).toEqual([page]);
  });
});

test.each([
  ['<Tabs>\n<TabItem value="a">\n## On Linux\nzebra\n</TabItem>\n</Tabs>', 'on-linux'],
  ['<Tabs>\n  <Tabs.Tab>\n\n      ## On Linux\n\n      zebra\n  </Tabs.Tab>\n</Tabs>', 'on-linux'],
  ['<Tabs>\n    <Tab>\n    ## Shell\n    ```sh\n    # No\n    ```\n    zebra\n    </Tab>\n</Tabs>', 'shell'],
  ['<Steps>\n1. ### Install\n   zebra\n</Steps>', 'install'],
  ['=== "Linux"\n\n    ## Install\n\n    zebra', 'install'],
  ['## Install <Badge text="Beta" />\nzebra', 'install'],
  [`## Install ${'[![Build](https://example.com/build.svg)](/ci)'.repeat(20)}\nzebra`, 'install'],
  ['<h2 id="own">\n  Install\n</h2>\nzebra', 'own'],
  ...['[#own]', '{ #own }', '{: .wide #own }', '\\{#own}', '{/* #own */}', '<!-- #own -->'].map((mark) => [
    `## Install ${mark}\nzebra`,
    'own',
  ]),
])('the heading in %j has the anchor %j', async (page, anchor) => {
  expect(await search(page)).toMatchObject([{ url: `${url}#${anchor}` }]);
});

test('a long export with many blank lines is left out', async () => {
  const body = '  secret(1, 2, 3);\n\n'.repeat(2000);
  expect(await contents(`export function run() {\n${body}}\n\nA zebra.`)).toEqual(['A zebra.']);
});

describe('a runaway page is read to its end, and so are the others', () => {
  const RUNS = [
    '>',
    '> ',
    '- ',
    '> # a\nb\n',
    '<div>',
    '<a b="',
    '<a b={',
    '{',
    '{`',
    '{/*',
    '<!--',
    '<script ',
  ]
    .concat([
      '[',
      '*a',
      '` ``',
      'a',
      ' ',
      '\n',
      '$',
      'export const a = [\n\n',
      'import a\n',
      '<h2>',
      '{(',
      '{<a>',
      '{!',
      '<a b={[',
      '{/(',
    ])
    .map((unit) => [unit, `${/^(<!|<s|\{\/)/.test(unit) ? 'a ' : ''}${unit.repeat(20_000)}`]);

  test.each([
    ...RUNS,
    ['a deep list', Array.from({ length: 500 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n')],
    ['a huge heading', `# ${'*a [b '.repeat(20_000)}`],
  ])('%j', async (_, run) => {
    const found = await createKnowledgeBase([
      { title: 'Odd', url, content: `<Chart />\n\n${run}\n\n## End\n\nzebra` },
      { title: 'Plain', url, content: 'zebra' },
    ]).search('zebra');
    expect(found.map(({ title }) => title).sort()).toEqual(['Odd › End', 'Plain']);
  });
});
