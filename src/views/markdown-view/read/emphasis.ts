import type { StateInline } from 'markdown-it';
import { UNSPACED } from './addresses';

const UNSPACED_CHARACTER = /* @__PURE__ */ new RegExp(`[${UNSPACED}]`, 'u');

/** Changes where `*` and `~~` may open and close, since CommonMark's rules assume prose with spaces. */
export function withModelEmphasis(State: typeof StateInline): typeof StateInline {
  return class extends State {
    override scanDelims(start: number, canSplitWord: boolean): ReturnType<StateInline['scanDelims']> {
      const run = super.scanDelims(start, canSplitWord);
      if (!canSplitWord) return run;
      const end = start + run.length;
      const before = [...this.src.slice(Math.max(0, start - 2), start)].at(-1) ?? ' ';
      const following = this.src.slice(end, Math.min(end + 2, this.posMax));
      const [after = ' '] = following;

      const isGlob = (before === '/' && after === '/') || (run.length === 1 && /^\.[a-z]/.test(following));
      if (isGlob) return { ...run, can_open: false, can_close: false };
      // Punctuation inside the marks needs no space outside them in a script that has no spaces.
      if (UNSPACED_CHARACTER.test(before + after)) {
        return { ...run, can_open: /\S/.test(after), can_close: /\S/.test(before) };
      }
      // This is a product, a power or a range, as in `x*y`, `2**8` and `2~~4`.
      if (/[a-z\d)\]]/i.test(before) && /[\p{L}\d(]/u.test(after)) return { ...run, can_open: false };
      return run.length > 1 && /[:.!?]/.test(before) ? { ...run, can_close: true } : run;
    }
  };
}
