// Makes a typed seed the same on every keyboard. The server does not do this, so stored seeds keep their deals.

const isDigit = (/** @type {number} */ point) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Unicode keeps each script's digits in a row, from 0 to 9. */
function asciiDigit(/** @type {string} */ digit) {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (isDigit(zero - 1)) zero -= 1;
  return String((point - zero) % 10);
}

/** @param {string} typed */
export function normalizeSeed(typed) {
  return typed
    .replace(/[‘’‚‛ʼʻ´`′]/g, "'") // before NFKC, which turns an accent into a space and a mark
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, "")
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\p{Nd}/gu, asciiDigit);
}

/** Whether it starts with three cards, such as "10♦ 2♣ KS". */
export const looksLikeCards = (/** @type {string} */ typed) =>
  /^([^\p{L}\p{N}]*(10|[2-9ATJQK]) ?[CDHS♣♦♥♠]){3}/iu.test(typed);
