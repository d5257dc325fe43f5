import { useLayoutEffect, useState, type ReactElement } from 'react';
import { NAVIGATE_URL } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import './contents.css';

const MIN_SECTIONS = 4;
/** From here on, contents.css has room for the list beside the page. */
const WIDE = '(width >= 1100px)';

function readSections(): { id: string; title: string }[] {
  const headings = document.querySelectorAll<HTMLElement>('.sbdocs-content h2[id]:not(.sb-story *)');
  return [...headings].map(({ id, innerText }) => ({ id, title: innerText.trim() }));
}

/** Links to the sections of a long page. Storybook's own are missing on a phone, and take room on every page. */
export function Contents(): ReactElement | undefined {
  const [sections, setSections] = useState<ReturnType<typeof readSections>>([]);
  // eslint-disable-next-line react-hooks/set-state-in-effect -- The headings can be read only once they are drawn.
  useLayoutEffect(() => setSections(readSections()), []);
  if (sections.length < MIN_SECTIONS) return undefined;
  return (
    <nav className="contents sb-unstyled" aria-label="On this page">
      <details open={matchMedia(WIDE).matches}>
        <summary>On this page</summary>
        {sections.map(({ id, title }) => (
          <a key={id} href={`#${id}`} onClick={() => addons.getChannel().emit(NAVIGATE_URL, `#${id}`)}>
            {title}
          </a>
        ))}
      </details>
    </nav>
  );
}
