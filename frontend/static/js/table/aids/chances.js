// The Chances switch. It is on for one game at a time, because asking marks a game as assisted.

import { byId } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { confirmCoach } from "../session/game-actions.js";
import { AdviceRequests } from "./advice-requests.js";
import { ChancesView, waitingText } from "./chances-view.js";
import { nextStep, pointAtMove } from "./move-prompt.js";

/** @import {GameSession} from "../session/game-session.js" */

export class Chances {
  /** @type {{session: GameSession, requests: AdviceRequests} | null} */
  #active = null;
  #confirming = false;
  /** The version that the turns to a picked card lead to. */
  #pickedAt = -1;
  #screen;
  #view;
  #remember;

  /**
   * @param {import("../table-screen.js").TableScreen} screen
   * @param {import("../notices/prompts.js").Prompts} prompts
   * @param {(gameId: string | null) => void} remember stores the game that the switch is on for
   */
  constructor(screen, prompts, remember) {
    this.#screen = screen;
    this.#remember = remember;
    this.#view = new ChancesView(screen.board, (table, { moves, why }) => {
      const [{ session }, step] = [screen, nextStep(moves)];
      if (!session) return;
      if (moves.length > 1) {
        this.#pickedAt = session.version + step.moves.length;
        pointAtMove(prompts, table, moves, { symbol: "chart", notes: [why] });
      }
      session.play(step.moves);
    });
    byId("strip").after(this.#view.element);
    screen.onChange(() => this.#update());
    document.addEventListener("visibilitychange", () => this.#update());
  }

  get on() {
    return this.#active !== null;
  }

  async toggle() {
    const { session } = this.#screen;
    if (this.on) return this.#switchOff();
    if (!session?.canMove || this.#confirming) return;
    this.#confirming = true;
    const wanted = await confirmCoach(this.#screen, session).finally(() => {
      this.#confirming = false;
    });
    if (wanted) this.start(session);
  }

  /** Switches on without asking the player. */
  start(/** @type {GameSession} */ session) {
    if (session !== this.#screen.session || this.on) return;
    const request = async () => {
      const advice = await api("POST", `/games/${session.game.id}/advice`, { follow: 0 });
      if (!session.game.assisted) session.refresh();
      return advice;
    };
    this.#active = { session, requests: new AdviceRequests(session, request, () => this.#update()) };
    this.#remember(session.game.id);
    this.#update();
  }

  #switchOff() {
    this.#stop();
    this.#remember(null);
  }

  #stop() {
    this.#active?.requests.stop();
    this.#active = null;
    this.#view.hide();
  }

  #update() {
    if (!this.#active) return;
    const { session, requests } = this.#active;
    if (session.version !== this.#pickedAt) this.#view.dropPick();
    // The row keeps its room until the automatic finish has brought the last card home.
    if (this.#screen.finishSteps.length) return this.#view.wait("");
    if (session !== this.#screen.session || !session.canMove) return this.#stop();
    const { advice, error } = requests;
    if (error && !error.temporary) {
      this.#switchOff();
      return this.#screen.showMessage(error.message);
    }
    if (!document.hidden) requests.update();
    if (advice) this.#view.show(session.table, advice);
    else this.#view.wait(waitingText(error));
  }
}
