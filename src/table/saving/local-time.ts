/** An ISO 8601 time with its offset, so that the file of an evening's fight bears that evening's date. */
export function localTime(now: Date): string {
  const offset = -now.getTimezoneOffset();
  const digits = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16);
  const local = new Date(now.getTime() + offset * 60_000).toISOString().slice(0, 19);
  return `${local}${offset < 0 ? '-' : '+'}${digits(Math.abs(offset))}`;
}
