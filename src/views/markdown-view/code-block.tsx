'use client';

import { memo, useContext, type ReactElement } from 'react';
import { CodeView } from '../code-view/code-view';
import { ComponentsContext } from './components';

/** `info` is what follows the opening fence. It heads the block, since it may name a file too. */
export const CodeBlock = /* @__PURE__ */ memo(function CodeBlock({
  code: lines,
  info,
}: {
  code: string;
  info: string;
}): ReactElement {
  const { Code } = useContext(ComponentsContext);
  const code = lines.endsWith('\n') ? lines.slice(0, -1) : lines;
  const language = /^[\w+#-]+(?![\w./\\])/.exec(info)?.[0];
  if (Code) return <Code code={code} language={language} />;
  return <CodeView className="tc-markdown-code" code={code} language={language} title={info || undefined} />;
});
