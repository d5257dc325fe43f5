import { relative } from 'node:path';
import { storyNameFromExport, toId } from 'storybook/internal/csf';
import { NEEDED_FIELD, STORY_TITLES, type SampleOrigin, type SampleStoryName } from '../story-list.ts';
import { findSamples } from './find-samples.ts';

export interface ToolcardsAddonOptions {
  /** Which files hold samples, as a glob from the `.storybook` folder. By default, all in the project. */
  samples?: string;
  /** The sidebar's heading for them. Defaults to `Tools`. */
  title?: string;
  /** The stories that Vitest and Chromatic take. By default, all but `Overview`, which repeats the others. */
  test?: readonly SampleStoryName[];
}

export interface PlannedStory {
  origin: SampleOrigin;
  localName: string;
  story: SampleStoryName;
  id: string;
  exportName: string;
  title: string;
  name: string;
  tags: string[];
}

const STORY_NAMES = Object.keys(STORY_TITLES) as SampleStoryName[];

/** `RefundOrder` becomes "Refund order", and `RunSQL` "Run SQL". */
const toWords = (exportName: string): string =>
  storyNameFromExport(exportName).replace(/ [A-Z](?=[a-z])/g, (start) => start.toLowerCase());

/** The stories of one samples file. The index and the module are both made from this, so they agree. */
export async function planStories(
  source: string,
  path: string,
  { title: heading = 'Tools', test }: ToolcardsAddonOptions,
): Promise<PlannedStory[]> {
  const unknown = test?.find((name) => !STORY_NAMES.includes(name));
  if (unknown) {
    throw new Error(`toolcards/storybook: \`test\` names "${unknown}". It takes ${STORY_NAMES.join(', ')}.`);
  }
  const file = relative(process.cwd(), path).replaceAll('\\', '/');
  return (await findSamples(source, file)).flatMap(({ exportName, localName, fields }) => {
    const title = `${heading}/${toWords(exportName)}`;
    const stories = STORY_NAMES.filter(
      (story) => !NEEDED_FIELD[story] || fields.includes(NEEDED_FIELD[story]),
    );
    return stories.map((story) => {
      const isTested = test ? test.includes(story) : story !== 'Overview';
      return {
        origin: { file, exportName, stories },
        localName,
        story,
        id: toId(title, storyNameFromExport(story)),
        exportName: `${exportName}_${story}`,
        title,
        name: STORY_TITLES[story],
        // Storybook can make one docs page for a file, and a file holds many tools. `Overview` is the page.
        tags: ['toolcards', '!autodocs', '!manifest', ...(isTested ? [] : ['!test'])],
      };
    });
  });
}
