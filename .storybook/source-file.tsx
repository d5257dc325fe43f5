import { Source } from '@storybook/addon-docs/blocks';
import type { ComponentProps, ReactElement } from 'react';
import { useTheme } from 'storybook/theming';

interface SourceFileProps extends Pick<ComponentProps<typeof Source>, 'language'> {
  code: string;
  name?: string;
}

/** A file's text in the page's scheme. Storybook's own `Source` keeps its light colours on a dark page. */
export function SourceFile({ code, language, name }: SourceFileProps): ReactElement {
  const { base } = useTheme();
  return (
    <>
      {name && <p className="file-name">{name}</p>}
      <Source code={code.trimEnd()} language={language} dark={base === 'dark'} />
    </>
  );
}
