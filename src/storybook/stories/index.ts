export { sampleStory, type SampleStory } from './sample-story';
export type { SampleOrigin, SampleStoryName } from '../story-list';
