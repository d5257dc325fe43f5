import * as log from '../../views/log-view/log-view';
import * as question from '../../views/question-view/question-view';
import * as receipts from '../receipts';
import * as results from '../result-parts';
import * as edits from '../sections/edited-value';
import type { Modules } from './loaders';

/**
 * The modules that a server has from the start, so that its HTML is whole. `imports` in package.json gives a
 * browser's bundle `served-in-browser.ts` in place of this file.
 */
export const SERVED: Partial<Modules> = { edits, log, question, receipts, results };
