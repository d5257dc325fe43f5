import { compile } from 'tailwindcss';
import tailwind from 'tailwindcss/index.css?raw';
import tokens from 'toolcards/shadcn.css?raw';
import ours from 'toolcards/styles.css?inline';
import source from './shadcn-button?raw';

const APP = `
@custom-variant dark (&:is(.dark *));
@theme inline {
  --color-card: var(--card); --color-muted: var(--muted); --color-border: var(--border); --color-ring: #888;
  --color-primary: var(--primary); --color-primary-foreground: var(--primary-foreground);
  --color-destructive: var(--destructive);
}
:root {
  --radius: 10px; --card: #fff; --card-foreground: #111; --muted: #f4f4f4; --muted-foreground: #707070;
  --border: #e4e4e4; --primary: #181818; --primary-foreground: #fafafa; --destructive: #d11a1a;
}
.dark {
  --card: #181818; --card-foreground: #fafafa; --muted: #282828; --muted-foreground: #a2a2a2;
  --border: #383838; --primary: #e6e6e6; --primary-foreground: #181818;
}`;

const utilities = source.split(/\s+/).map((word) => word.replace(/^['"]|['"],?$/g, ''));
const app = (await compile(tailwind + APP)).build(utilities);

/** An app's whole CSS, in each of the two ways that the manual gives. */
export const SHEETS = {
  unlayered: app + ours + tokens,
  layered: `@layer theme, base, toolcards, components, utilities; ${app} @layer toolcards { ${ours} } ${tokens}`,
};
