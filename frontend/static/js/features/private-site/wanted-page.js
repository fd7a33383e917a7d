/** The page at which this tab was turned away, such as a race's, so that the invitation can lead back to it. */

import { store, stored } from "../../lib/storage.js";

const NAME = "wanted-page";

export const rememberPage = () => store(NAME, location.href, "sessionStorage");

/** Replacing the page removes the invitation from the browser's history. */
export function goToWantedPage() {
  const address = stored(NAME, "sessionStorage") ?? "/";
  store(NAME, null, "sessionStorage");
  location.replace(address);
}
