// What a mode's `mode.js` may export, and what the table gives it. Types only: browsers never download this file.

import type { GameSession } from "../static/js/table/session/game-session.js";
import type { TableScreen } from "../static/js/table/table-screen.js";
import type { components } from "./api.js";

type Game = components["schemas"]["Game"];
type Access = components["schemas"]["Access"]["access"];
type LinkedGame = components["schemas"]["LinkedGame"];

/** One line of the list in `js/modes/registry.js`. It holds what the core must know before the module loads. */
export interface Registration {
  /** The folder under `js/features/` that holds `mode.js`. */
  folder: string;
  /** The value of `game.mode` in this mode's games. */
  name?: string;
  /** The mode draws in the strip above the cards, so the table makes room for it before the deal. */
  strip?: boolean;
  /** The mode has a `newGameButton`, so the New game dialog loads it. */
  newGameButton?: boolean;
  /** The mode has a `connectBar`, so the table loads it whichever game is open. */
  barControl?: boolean;
  /** In place of `name`: the module attaches to a game of any mode, as soon as this is true. */
  attachWhen?: (session: GameSession) => boolean;
  /** The module has `analysisLinks`, so the review of a game of any mode loads it. */
  afterAnalysis?: boolean;
}

/** The default export of a `mode.js`. Every member is optional. */
export interface Mode {
  /** The game's name at the table. */
  title?(game: Game): string;
  /** The game's name in Games and in the list of links. The default is `title`. */
  listTitle?(game: LinkedGame): string;
  /** The mode's option in the Kind filter of Games. */
  filterLabel?: string;
  /** Extra badges on a row of Games. */
  badges?(game: Game): (string | false)[];
  /** Extra links on a row of Games. */
  rowLinks?(game: Game): Link[];
  /** Hides "Put away" on a row of Games. */
  hidesPutAway?: boolean;

  /** Replaces the review page's warnings about what the coach's help costs. */
  reviewWarnings?(game: Game, access: Access): Partial<ReviewWarnings>;
  /** Extra links on the review page of a finished game. */
  reviewLinks?(game: Game): Link[];
  /** Extra links and notes on the review page of the player's own game, once the coach has analysed it. */
  analysisLinks?(game: Game): Promise<(Link | { note: string })[]>;

  /** Buttons in the dialog that chooses a game, whichever game is open. `request` is the body for `POST /games`. */
  newGameButton?(session: GameSession | null): GameChoice | GameChoice[] | null;
  /** The body for `POST /games` that deals another like this. Without it, New game opens the dialog. */
  newDealRequest?(session: GameSession): object | null;
  /** Hides Hint, "Can I still win?" and Chances. */
  hidesCoach?: boolean;
  /** Skips the first-game lessons. */
  skipsLessons?: boolean;
  /** Called before each question to the coach, and before Chances is switched on. False cancels it. */
  confirmCoach?(session: GameSession): boolean | Promise<boolean>;
  /** The address that Share gives for "This deal". The default holds the seed or the deck. */
  dealAddress?(game: Game): string;
  /** Adds "My result" to Share. It is called as that dialog opens, and returns the function that shares. */
  prepareResult?(session: GameSession): (() => unknown) | undefined;
  /** True makes the celebration of this win twice as long. */
  isGrandWin?(game: Game): boolean;
  /** Brings the mode's link in the bar to life. Called once, just after the first deal. */
  connectBar?(screen: TableScreen): unknown;
  /** Called each time one of the mode's games is shown at the table. */
  attach?(handle: Handle): void;
}

export interface ReviewWarnings {
  /** Shown before the coach is asked about an unfinished game. */
  askCoach: string;
  /** The same, for a game that is stuck. */
  askCoachWhenStuck: string;
  /** Shown beside "Watch the winning line". */
  winningLine: string;
}

/** A mode's access to the table. Everything set through it ends when the player goes to another game. */
export interface Handle {
  /** `session.game` is what the server confirmed. `table`, `home` and `status` also count unsaved moves. */
  session: GameSession;
  /** Aborts when the player leaves the game. Use it to close sockets and stop timers. */
  signal: AbortSignal;
  /** The 30 px strip above the cards. It is visible only if the registration has `strip: true`. */
  strip: HTMLElement;
  onChange(listener: () => void): void;
  /** Changes the panel's heading, text or New game button. It also runs before the server confirms a win. */
  onOutcome(change: (outcome: OutcomeSummary) => Partial<OutcomeSummary> | null): void;
  /** Adds to the panel each time it is drawn. For an end panel, it runs once the server has confirmed the end. */
  onPanel(draw: (panel: Panel) => void): void;
  redrawPanel(): void;
  /** Calls the `attach` of a module once it has loaded. Other pages load `mode.js` too, so this keeps it small. */
  attachFrom(importing: Promise<{ attach(handle: Handle): void }>): unknown;
  /** Makes the clock show these seconds in place of the playing time. */
  setClock(seconds: () => number): void;
  showMessage(text: string): void;
  /** Sends `POST /games` and opens the game. Resolves to null if the player asked for another meanwhile. */
  startGame(request: object): Promise<GameSession | null>;
}

export interface OutcomeSummary {
  kind: "end" | "stuck";
  /** The name of an icon in `icons.svg`. */
  symbol: string;
  title: string;
  text: string;
  /** A second sentence, which tells a guest whose win it is. */
  note?: string;
  /** The button that leads to the next game, or null for none. A stuck contest puts Resign here. */
  newDeal: PanelAction | null;
}

export interface Panel {
  kind: "end" | "stuck";
  /** An element between the figures and the buttons, which all modes share. It takes words: controls are removed. */
  body: HTMLElement;
  /**
   * Asks for a button. The panel shows one main button and two others, so what may be left out must also be found
   * elsewhere. The first primary action is the main button, and the rest go ahead of the table's own.
   */
  addAction(action: PanelAction): void;
}

export interface Link {
  label: string;
  icon?: string;
  href: string;
}

export type GameChoice = Link | { label: string; icon: string; request: object };

export type PanelAction = { primary?: boolean } & (Link | { label: string; icon?: string; run: () => unknown });
