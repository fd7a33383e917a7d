// A kept page does not know which game is in progress by now, or which level is next. The server's own page does.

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
