/** The time of a moment today, and the date of an earlier one. */
export function formatMoment(moment: Date, locale: string): string {
  const now = new Date(Date.now());
  if (moment.toDateString() === now.toDateString())
    return moment.toLocaleTimeString(locale, { timeStyle: 'short' });
  const year = moment.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return moment.toLocaleDateString(locale, { year, month: 'short', day: 'numeric' });
}
