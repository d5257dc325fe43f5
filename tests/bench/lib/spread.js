/** @param {number[]} values */
export function spread(values) {
  const sorted = values.map((value) => Number(value.toPrecision(4))).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return { median, min: sorted[0], max: sorted[sorted.length - 1] };
}
