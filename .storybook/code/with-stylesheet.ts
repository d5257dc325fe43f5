const STYLESHEET = "import 'toolcards/styles.css';\n";

/** A module with the stylesheet imported after its last package, so that it looks right where it is pasted. */
export function withStylesheet(code: string): string {
  if (code.includes(STYLESHEET)) return code;
  const last = [...code.matchAll(/^(?:import .*|\}) from '[^.][^']*';\n/gm)].at(-1);
  const end = last ? last.index + last[0].length : 0;
  return code.slice(0, end) + STYLESHEET + code.slice(end);
}
