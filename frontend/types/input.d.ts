import type { Board } from "../static/js/board/board.js";
import type { Move, Table } from "../static/js/game/rules.js";

/** What `MoveInput` needs of a screen. The table is one such screen, and `TryBoard` is another. */
export interface InputScreen {
  board: Board;
  session: { table: Table; access: string; canMove: boolean; play(moves: Move[]): boolean } | null;
  finishSteps: Table[];
  skipFinish(): void;
  showMessage(text: string, lasting?: boolean): void;
  onChange(listener: (change: unknown, session: { positionKey: string }) => void): void;
}
