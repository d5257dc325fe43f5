import { __iconNode as braces } from '@tabler/icons-react/dist/esm/icons/IconBraces.mjs';
import { __iconNode as chevron } from '@tabler/icons-react/dist/esm/icons/IconChevronDown.mjs';
import { __iconNode as check } from '@tabler/icons-react/dist/esm/icons/IconCircleCheck.mjs';
import { __iconNode as dashed } from '@tabler/icons-react/dist/esm/icons/IconCircleDashed.mjs';
import { __iconNode as copy } from '@tabler/icons-react/dist/esm/icons/IconCopy.mjs';
import { __iconNode as loader } from '@tabler/icons-react/dist/esm/icons/IconLoader2.mjs';
import { __iconNode as tool } from '@tabler/icons-react/dist/esm/icons/IconTool.mjs';
import type { ReactElement } from 'react';

/** A plain element, as someone would paste it in. Tabler's components would slow the baseline. */
function draw(shapes: [string, Record<string, string>][], className = 'icon'): ReactElement {
  return (
    <svg viewBox="0 0 24 24" className={className}>
      {shapes.map(([, { d }]) => (
        <path key={d} d={d} />
      ))}
    </svg>
  );
}

export const ICONS = {
  braces: draw(braces),
  chevron: draw(chevron, 'icon chevron'),
  copy: draw(copy),
  done: draw(check),
  pending: draw(dashed),
  running: draw(loader),
  tool: draw(tool),
};
