import * as ai6Lowest from 'ai6-lowest';
import * as ai7Lowest from 'ai7-lowest';
import * as ai7 from 'ai7';
import { MockLanguageModelV4 } from 'ai7/test';
import { AI_6, type Sdk } from './ai-route';

/** Typed as version 6, so that one test serves both. What only 7 has needs a cast where it is used. */
export const AI_7 = { ...ai7, MockModel: MockLanguageModelV4 } as unknown as Sdk;

/** The lowest versions that the peer range allows. */
export const LOWEST_SDKS = [
  { name: 'ai 6.0.0', sdk: { ...AI_6, ...ai6Lowest } as unknown as Sdk },
  { name: 'ai 7.0.0', sdk: { ...AI_7, ...ai7Lowest } as unknown as Sdk },
];

export const SDKS = [
  { name: 'ai 6', sdk: AI_6 },
  { name: 'ai 7', sdk: AI_7 },
];
