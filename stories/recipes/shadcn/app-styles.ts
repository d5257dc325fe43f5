import { compile } from 'tailwindcss';
import preflight from 'tailwindcss/preflight.css?raw';
import defaults from 'tailwindcss/theme.css?raw';
import shadcn from 'toolcards/shadcn.css?raw';
import theme from './ui/theme.css?raw';

const sources = import.meta.glob<string>('./**/*.tsx', { query: '?raw', import: 'default', eager: true });

/** The stylesheet that the app's build would make, confined to `.theme-shadcn` so that it reaches no other story. */
export async function appStyles(): Promise<string> {
  const tailwind = await compile(`${defaults} ${theme} @layer base { @scope (.theme-shadcn) { ${preflight} } }
    @scope (.theme-shadcn) { @tailwind utilities; }`);
  const words = Object.values(sources).flatMap((source) => source.split(/[\s'"]/));
  return `${tailwind.build(words)} @scope (.theme-shadcn) { ${shadcn.replace(':root', ':scope')} }`;
}
