// Hint, and the aids under More help. Each one's code loads on first use.

import { store, stored } from "../../lib/storage.js";
import { SeenCards } from "./seen-cards.js";

const STOCK_VIEW = "stock-view";
const CHANCES = "chances-game";

export class Aids {
  /** @type {import("./stock-panel.js").StockPanel | undefined} */
  #stockPanel;
  /** @type {import("./chances.js").Chances | undefined} */
  #chances;
  /** @type {import("./coach.js").Coach | undefined} */
  #coach;
  #screen;
  #prompts;
  #seen;

  /**
   * @param {import("../table-screen.js").TableScreen} screen
   * @param {import("../notices/prompts.js").Prompts} prompts
   */
  constructor(screen, prompts) {
    this.#screen = screen;
    this.#prompts = prompts;
    this.#seen = new SeenCards(screen);
    if (stored(STOCK_VIEW)) this.showStockView(true);
    screen.onChange(({ kind }, session) => {
      // Only a game that is already assisted gets its chances back without being asked.
      const { id, assisted } = session.game;
      if (kind === "open" && stored(CHANCES) === id && assisted && session.canAskCoach)
        this.#withChances((chances) => chances.start(session));
    });
  }

  get stockViewOpen() {
    return this.#stockPanel?.open ?? false;
  }

  get chancesOn() {
    return this.#chances?.on ?? false;
  }

  /** Fetches what must work offline. The coach can then at least say that the server is out of reach. */
  preload() {
    return [
      import("./aids-dialog.js"),
      import("./what-can-move.js"),
      import("./stock-panel.js"),
      import("./coach.js"),
    ];
  }

  openDialog() {
    return this.#screen.load(import("./aids-dialog.js"), ({ openAids }) => openAids(this.#screen, this));
  }

  hint() {
    return this.#withCoach((coach) => coach.hint());
  }

  canIWin() {
    return this.#withCoach((coach) => coach.canIWin());
  }

  rewind() {
    return this.#withCoach((coach) => coach.rewind());
  }

  whatCanMove() {
    return this.#screen.load(import("./what-can-move.js"), ({ showWhatCanMove }) =>
      showWhatCanMove(this.#screen, this.#prompts, this.#seen),
    );
  }

  /** Opens or closes the stock view, without changing what this device remembers. */
  showStockView(/** @type {boolean} */ open) {
    return this.#withStockPanel((panel) => panel.show(open));
  }

  toggleStockView() {
    return this.#withStockPanel((panel) => {
      panel.show(!panel.open);
      panel.announce();
      store(STOCK_VIEW, panel.open || null);
    });
  }

  toggleChances() {
    return this.#withChances((chances) => chances.toggle());
  }

  #withCoach(/** @type {(coach: import("./coach.js").Coach) => unknown} */ use) {
    return this.#screen.load(import("./coach.js"), ({ Coach }) => {
      this.#coach ??= new Coach(this.#screen, this.#prompts);
      return use(this.#coach);
    });
  }

  #withStockPanel(/** @type {(panel: import("./stock-panel.js").StockPanel) => void} */ use) {
    return this.#screen.load(import("./stock-panel.js"), ({ StockPanel }) => {
      this.#stockPanel ??= new StockPanel(this.#screen, this.#seen, () => this.toggleStockView());
      use(this.#stockPanel);
    });
  }

  #withChances(/** @type {(chances: import("./chances.js").Chances) => unknown} */ use) {
    return this.#screen.load(import("./chances.js"), ({ Chances }) => {
      this.#chances ??= new Chances(this.#screen, this.#prompts, (id) => store(CHANCES, id));
      return use(this.#chances);
    });
  }
}
