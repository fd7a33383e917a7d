/** A puzzle's own page. */

import { boot } from "../../lib/boot.js";
import { PuzzleScreen } from "./puzzle-screen.js";

new PuzzleScreen(boot.puzzle);
