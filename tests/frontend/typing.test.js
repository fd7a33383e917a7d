import assert from "node:assert/strict";
import test from "node:test";
import { normalizeSeed } from "../../frontend/static/js/game/seed.js";
import { shortcutOf } from "../../frontend/static/js/lib/shortcut-key.js";
import { addressIn, looksLikeCode } from "../../frontend/static/js/sharing/pasted-link.js";

test("the ways of typing one seed fold to one", () => {
  const ways = {
    "mum's": ["mum’s", "mum´s", "mum`s", "mumʼs", "mum＇s"],
    123: ["١٢٣", "۱۲۳", "१२३", "１２３", "𝟏𝟐𝟑"],
    "a-b": ["a–b", "a—b", "a‑b", "a−b"],
    hello: ["hel\u200blo", "\ufeffhello\u200e", "hel\u00adlo", "hello\u3164"],
    '"❤"': ["“❤️”"],
  };
  for (const [plain, typed] of Object.entries(ways))
    for (const seed of [plain, ...typed]) assert.equal(normalizeSeed(seed), plain);
  assert.equal(normalizeSeed("café 雪 ы"), "café 雪 ы");
});

test("a shortcut is found on any layout, and Latin letters keep their meaning", () => {
  const presses = [
    ["ы", "KeyS", "s"],
    ["لا", "KeyB", "b"],
    ["&", "Digit1", "1"],
    ["é", "Digit2", "2"],
    ["W", "KeyZ", "w"],
    [",", "KeyM", ","],
    ["3", "Numpad3", "3"],
    ["؟", "Slash", "?"],
  ];
  for (const [key, code, meant] of presses) assert.equal(shortcutOf({ key, code, shiftKey: false }), meant);
  assert.equal(shortcutOf({ key: "!", code: "Digit1", shiftKey: true }), "!");
});

test("a pasted link leads to a page of this site, or nowhere", () => {
  const token = "AbCdEfGh12345678AbCdEfGh";
  assert.equal(addressIn(`Look: https://cards.example/link?utm=1#${token}.`), `/link#${token}`);
  assert.equal(addressIn(`http://192.168.0.2:8000/challenge%23${token}`), `/challenge#${token}`);
  assert.equal(addressIn(` ${token}\n`), `/link#${token}`);
  assert.equal(addressIn("(cards.example/Races/AbCdEfGh12345678)"), "/races/AbCdEfGh12345678");
  for (const text of ["", "hello", "javascript:alert(1)", "https://cards.example/link#short"])
    assert.equal(addressIn(text), null);
});

test("a code is told from other text by its length, however it is typed", () => {
  for (const code of ["k7m-2qx", " K7M 2QX ", "Ｋ７Ｍー２ＱＸ", "abcd–efgh\u200e"])
    assert.ok(looksLikeCode(code), code);
  for (const text of ["", "K7M2Q", "K7M2QXX", "a shopping list", "かきくけこさ"])
    assert.ok(!looksLikeCode(text), text);
});
