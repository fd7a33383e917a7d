// The tools under More help: "What can move?", the stock view and Chances. Each one's code loads on first use.

import { store, stored } from "../../lib/storage.js";
import { SeenCards } from "./seen-cards.js";

const STOCK_VIEW = "stock-view";
const CHANCES = "chances-game";

export class Aids {
  /** @type {import("./stock-panel.js").StockPanel | undefined} */
  #stockPanel;
  /** @type {import("./chances.js").Chances | undefined} */
  #chances;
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

  /** Fetches the tools that work offline. */
  preload() {
    return [import("./aids-dialog.js"), import("./what-can-move.js"), import("./stock-panel.js")];
  }

  openDialog() {
    return this.#screen.load(import("./aids-dialog.js"), ({ openAids }) => openAids(this.#screen, this));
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
