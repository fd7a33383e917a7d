/** The current time. It comes from this device's clock, or from the server's if the device has the wrong day. */

import { boot, isFreshPage } from "./boot.js";
import { store, stored } from "./storage.js";

const HOUR_MS = 3_600_000;
const [LATEST_ZONE_MS, EARLIEST_ZONE_MS] = [-12 * HOUR_MS, 14 * HOUR_MS];

const utcDate = (/** @type {number} */ ms) => new Date(ms).toISOString().slice(0, 10);

/** The date in this device's time zone, such as `2027-01-05`. */
export const dateOf = (/** @type {Date} */ moment) =>
  utcDate(moment.getTime() - moment.getTimezoneOffset() * 60_000);

/** A few hours' difference is ignored: a clock set by hand in the wrong time zone still shows the right date. */
function correction() {
  const server = Date.parse(boot.now);
  const [behind, date] = [server - Date.now(), dateOf(new Date())];
  const isTodaySomewhere =
    utcDate(server + LATEST_ZONE_MS) <= date && date <= utcDate(server + EARLIEST_ZONE_MS);
  return isTodaySomewhere && Math.abs(behind) < 23 * HOUR_MS ? 0 : behind;
}

if (isFreshPage) store("clock-correction", correction() || null);
/** @type {number} */
const CORRECTION_MS = isFreshPage ? correction() : (stored("clock-correction") ?? 0);

export const clockIsWrong = Math.abs(CORRECTION_MS) > HOUR_MS;
export const now = () => new Date(Date.now() + CORRECTION_MS);

/** The player's own date. */
export const today = () => dateOf(now());
