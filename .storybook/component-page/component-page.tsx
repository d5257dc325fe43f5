import {
  Canvas,
  Controls,
  Description,
  DocsContext,
  DocsStory,
  Heading,
  Markdown,
  Subheading,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { useContext, type ReactElement } from 'react';
import { SourceFile } from '../source-file';
import { PropTypes } from './prop-types';
import { describeClasses, describeKeys, describeTokens, folderOf, type KeyRow } from './sections';
import { readStyles } from './styles';

/** A component's `parameters.page`. */
interface PageParameters {
  /** The folders of src/ that style it. The default is the one that is named after it. */
  styles?: string[];
  /** Its keys. An empty list says that it has none. */
  keys?: KeyRow[];
}

/**
 * The page of a component. The comment on its `meta` says what it is for. Its first story is the playground, the
 * story `Composition` is shown with its code, and the others are its states.
 */
export function ComponentPage(): ReactElement {
  const { preparedMeta } = useOf('meta', ['meta']);
  const name = preparedMeta.title.slice(preparedMeta.title.lastIndexOf('/') + 1);
  const page: PageParameters = preparedMeta.parameters.page ?? {};
  const styles = readStyles(page.styles ?? [folderOf(name)]);
  const [first, ...rest] = useContext(DocsContext)
    .componentStories()
    .filter(({ tags }) => tags.includes('autodocs'));
  const composition = rest.find(({ id }) => id.endsWith('--composition'));
  const states = rest.filter((story) => story !== composition);

  return (
    <>
      <Title />
      <Description />
      <SourceFile code={`import { ${name} } from 'toolcards';`} language="tsx" />
      <Description of={first?.moduleExport} />
      <Canvas of={first?.moduleExport} />
      <Heading>Props</Heading>
      <Controls of={first?.moduleExport} />
      {first && <PropTypes argTypes={first.argTypes} />}
      {states.length > 0 && <Heading>States</Heading>}
      {states.map(({ id, moduleExport }) => (
        <DocsStory key={id} of={moduleExport} />
      ))}
      {composition && (
        <>
          <Heading>Composition</Heading>
          <Description of={composition.moduleExport} />
          <Canvas of={composition.moduleExport} sourceState="shown" />
        </>
      )}
      {styles.classes.length > 0 && (
        <>
          <Heading>Styling</Heading>
          <Subheading>Tokens</Subheading>
          <Markdown>{describeTokens(styles)}</Markdown>
          <Subheading>Classes</Subheading>
          <Markdown>{describeClasses(styles)}</Markdown>
        </>
      )}
      {page.keys && (
        <>
          <Heading>Keyboard</Heading>
          <Markdown>{describeKeys(page.keys)}</Markdown>
        </>
      )}
    </>
  );
}
