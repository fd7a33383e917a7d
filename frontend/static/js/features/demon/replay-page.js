// The replay of a finished match. The address names the round, as in `#2`, so that a link or a reload keeps it.

import { boot } from "../../lib/boot.js";
import { byId, el, fill, setText } from "../../lib/dom.js";
import { ApiError, api } from "../../net/api.js";
import { showScreen } from "../../widgets/screen-states.js";
import { roundName } from "./bar.js";
import { MatchReplay } from "./match-replay.js";
import { RoundLog } from "./round-log.js";
import { deal } from "./rules.js";

/** @import {Race} from "../races/feed.js" */
/** @typedef {import("../../../../types/api").components["schemas"]["MatchLog"]} Log */

/** @type {(race: Race, log: Log) => void} */
function start(race, { rounds, packs }) {
  const sizes = race.seats.map((seat) => seat.reserve_size);
  const logs = rounds.map((moves, index) => new RoundLog(deal(packs[index], race.draw, sizes), moves));
  const replay = new MatchReplay(byId("view"), race, logs[0]);
  const [earlier, later] = [byId("earlier"), byId("later")];
  let number = 0;

  function open(/** @type {number} */ wanted) {
    if (!logs[wanted - 1]) return;
    number = wanted;
    history.replaceState(null, "", `#${number}`);
    setText("round", roundName({ round: { number, of: logs.length } }));
    // `disabled` would drop the keyboard's focus.
    earlier.setAttribute("aria-disabled", String(number === 1));
    later.setAttribute("aria-disabled", String(number === logs.length));
    replay.load(logs[number - 1]);
    replay.play();
  }
  const named = () => Number(location.hash.slice(1));

  earlier.hidden = later.hidden = logs.length === 1;
  earlier.addEventListener("click", () => open(number - 1));
  later.addEventListener("click", () => open(number + 1));
  addEventListener("hashchange", () => open(named()));
  addEventListener("keydown", (event) => {
    const by = { PageUp: -1, PageDown: 1 }[event.key];
    if (!by || event.ctrlKey) return replay.onKey(event);
    event.preventDefault();
    open(number + by);
  });
  fill(byId("controls"), replay.controls);
  open(logs[named() - 1] ? named() : 1);
}

showScreen(byId("screen"), async () => {
  const path = `/races/${boot.race}`;
  try {
    const [race, log] = await Promise.all([api("GET", path), api("GET", `${path}/log`)]);
    if (!byId("controls").hasChildNodes()) start(race, log); // Back can load the screen again
  } catch (error) {
    if (!(error instanceof ApiError) || error.temporary) throw error;
    // The race's own page shows what there is instead: a lobby, a table, or no such race.
    location.replace(path);
  }
  return el("div", { hidden: true });
});
