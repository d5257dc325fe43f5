import { mapTexts, type Json } from './json';

/** Plain JSON data with U+FFFD in place of each lone surrogate, for which providers refuse a whole request. */
export function wellFormed<Data>(data: Data): Data {
  return mapTexts(data as Json, (text) => text.toWellFormed()) as Data;
}
