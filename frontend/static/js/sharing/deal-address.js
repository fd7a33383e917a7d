// The address that opens a deal: `/?seed=hello&draw=3&rules=relaxed`, or `deck` in place of `seed`.

/** @typedef {{seed?: string, deck?: string[], draw: number, rules?: string}} Deal The body of `POST /games`. */

/** @type {(game: import("../net/outbox.js").Game) => Deal} The deal must not be secret. */
export const dealOf = ({ seed, deck, table, rules }) => ({
  ...(seed ? { seed } : { deck: deck ?? [] }),
  draw: table.draw,
  rules,
});

export function addressOf(/** @type {Deal} */ { seed, deck = [], draw, rules = "classic" }) {
  const query = new URLSearchParams([
    seed ? ["seed", seed] : ["deck", deck.join("")],
    ["draw", String(draw)],
    ["rules", rules],
  ]);
  return `${location.origin}/?${query}`;
}

/** The server checks the request, and names what is wrong. A chat may have stuck punctuation on the address. */
export function requestIn(/** @type {URLSearchParams} */ query) {
  const [deck, draw, rules] = ["deck", "draw", "rules"].map(
    (name) => query.get(name)?.replace(/\W+$/, "") || undefined,
  );
  return {
    seed: query.get("seed") ?? undefined,
    deck: deck?.toUpperCase().match(/..?/g),
    draw: Number(draw) || draw,
    rules: rules?.toLowerCase(),
  };
}
