/**
 * `cards-statuses--done` becomes `cards-statuses/done`, so that each stories file has a folder of baselines.
 * @param {string} storyId
 */
export function shotName(storyId) {
  return storyId.replace('--', '/');
}
