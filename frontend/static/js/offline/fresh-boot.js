// A cached page does not know the current game, so this reads `boot` again from a fresh page.

import { boot } from "../lib/boot.js";
import { ApiError } from "../net/api.js";

export async function refreshBoot() {
  const html = await fetch("/").then(
    (response) => response.text(),
    () => "",
  );
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("boot")?.textContent;
  if (!fresh?.includes('"next"')) throw new ApiError(0, null);
  Object.assign(boot, JSON.parse(fresh));
}
