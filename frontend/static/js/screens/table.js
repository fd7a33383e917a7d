// The table's page.

import { guardDoubleTaps } from "../lib/double-tap.js";
import { TableScreen } from "../table/table-screen.js";
import { findGame, firstGame } from "./table-first-game.js";

guardDoubleTaps();
new TableScreen({ findGame }).start(firstGame);
