import { createToolHelper } from 'toolcards/core';
import { z } from 'zod';

/** A PNG of one pixel, as base64. */
export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
export const PNG_URL = `data:image/png;base64,${PNG}`;
export const PNG_NOTE = '[Left out: 70 bytes of image/png data. You cannot see it.]';

export const pngFile = () => new File([Buffer.from(PNG, 'base64')], 'shot.png', { type: 'image/png' });

/** The PNG, padded to this many bytes. */
export const pngOfSize = (bytes: number) =>
  `data:image/png;base64,${Buffer.concat([Buffer.from(PNG, 'base64')], bytes).toString('base64')}`;

export const screenshotTool = (result: unknown = { page: 'Home', shot: PNG_URL }, fields = {}) =>
  createToolHelper()({
    name: 'screenshot',
    description: 'Takes a screenshot',
    parameters: z.object({}),
    execute: () => result,
    ...fields,
  });

export const SHOWN = '{"page":"Home","shot":"[Picture 1, attached]"}';
export const NOTED = `{"page":"Home","shot":"${PNG_NOTE}"}`;
