/** Arithmetic on calendar days such as `2027-01-05`. It works in UTC, where every day has 24 hours. */

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

export const monthOf = (/** @type {string} */ date) => date.slice(0, 7);
