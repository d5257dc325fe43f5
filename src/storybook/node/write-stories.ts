import type { PlannedStory } from './plan-stories.ts';

export const STORIES_MODULE = 'toolcards/storybook/stories';

const json = JSON.stringify;

/**
 * The code that makes a samples file a stories file, when it is added at the end. Vitest's addon reads
 * names, tags and ids from the source, so those are written out.
 */
export function writeStories(stories: PlannedStory[], source: string): string {
  const names = json(stories.map(({ exportName }) => exportName));
  return [
    `import { sampleStory as __sampleStory } from '${STORIES_MODULE}';`,
    `export default { includeStories: ${names}, parameters: { docs: { source: { code: ${json(source)} } } } };`,
    ...stories.map(writeStory),
  ].join('\n');
}

function writeStory({ origin, localName, story, id, exportName, name, tags }: PlannedStory): string {
  // A test's name must say which tool failed. Storybook's own test panel finds a test by its plain name.
  const needsTool = process.env.VITEST && !process.env.VITEST_STORYBOOK;
  const made = `__${exportName}`;
  const skip = tags.includes('!test') ? 'chromatic: { disableSnapshot: true }, ' : '';
  return `const ${made} = __sampleStory(${localName}, '${story}', ${json(origin)});
export const ${exportName} = { ...${made}, name: ${json(needsTool ? `${origin.exportName}: ${name}` : name)}, tags: ${json(tags)}, parameters: { ...${made}.parameters, ${skip}__id: ${json(id)} } };`;
}
