// Rules for the front end as a whole. Biome's noImportCycles covers circles between files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import test from "node:test";
import { MODES } from "../../frontend/static/js/modes/registry.js";

const ROOT = new URL("../../frontend/static/js/", import.meta.url);

const FEATURES = readdirSync(new URL("features/", ROOT));
/** Clubs build on the daily deal, and challenges start races. */
const USED_BY_OTHERS = ["daily", "races"];
const inFeatures = (names) => names.map((name) => `features/${name}`);
/** A folder imports only from the rows below its own. */
const ROWS = [
  inFeatures(FEATURES.filter((name) => !USED_BY_OTHERS.includes(name))),
  inFeatures(USED_BY_OTHERS),
  ["practice"],
  ["table"],
  ["sharing", "replay"],
  ["player", "board"],
  ["modes", "widgets", "offline"],
  ["net", "game"],
  ["lib"],
];

/** These may name a mode: the list itself, the parser of the site's addresses, and the reader of old records. */
const EXEMPT = ["modes/registry.js", "sharing/pasted-link.js", "net/stored-games.js"];
const NAMES = MODES.flatMap(({ name }) => name ?? []).join("|");
const NAMES_A_MODE = new RegExp(`(?<!Promise\\.)\\b(${NAMES}|ranked)\\b|\\bgame\\??\\.(mode|late)\\b`);

const scriptsIn = (folder) =>
  readdirSync(new URL(folder, ROOT), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return scriptsIn(`${folder}${entry.name}/`);
    return entry.name.endsWith(".js") ? [folder + entry.name] : [];
  });
const SCRIPTS = scriptsIn("").map((path) => [path, readFileSync(new URL(path, ROOT), "utf8")]);

const folderOf = (path) => path.match(/^(features\/)?[^/]+/)[0];
const rowOf = (path) => ROWS.findIndex((row) => row.includes(folderOf(path)));
const withoutComments = (source) => source.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g, "");

function importsOutOfOrder(path, source) {
  if (rowOf(path) < 0) return [`${path} is in no row`];
  return [...withoutComments(source).matchAll(/(?:from |import |import\(\s*)"(\..*?)"/g)]
    .map(([, target]) => posix.join(posix.dirname(path), target))
    .filter((target) => folderOf(target) !== folderOf(path) && rowOf(target) <= rowOf(path))
    .map((target) => `${path} imports ${target}`);
}

/** Racing Demon is a kind of race, with a table of its own. */
const MODE_FOLDERS = inFeatures([...MODES.map(({ folder }) => folder), "demon"]);
const isMode = (path) => MODE_FOLDERS.includes(folderOf(path));

function modesNamed(path, source) {
  if (isMode(path) || EXEMPT.includes(path)) return [];
  const code = withoutComments(source).replace(/gettext\((\s*"(\\.|[^"\\])*",?)+/g, "");
  return code.split("\n").flatMap((line) => (NAMES_A_MODE.test(line) ? `${path}: ${line.trim()}` : []));
}

function stateOnImport(path, source) {
  if (folderOf(path) !== "table" || path === "table/page.js") return [];
  const statements = withoutComments(source).match(/^[a-z].*/gim);
  const allowed = /^(import \{|(export )?(const|class|function|async function) )/;
  const mutable = /^(export )?const \w+ = new /;
  return statements
    .filter((line) => !allowed.test(line) || mutable.test(line))
    .map((line) => `${path}: ${line}`);
}

const CHECKS = [
  [
    "a folder imports only from the rows below it",
    importsOutOfOrder,
    ["net/api.js", 'import { toast } from "../widgets/toast.js";'],
    ["table/panels/menu.js", 'load(import("../../features/daily/mode.js"));'],
    ["features/daily/mode.js", 'import "../levels/mode.js";'],
    ["unlisted/thing.js", ""],
  ],
  [
    "no core script names a mode",
    modesNamed,
    ["table/bar.js", "if (game.race) hide();"],
    ["features/my-games/game-row.js", "const { level } = game;"],
    ["features/review/page.js", 'const isNew = game.mode === "puzzle";'],
  ],
  [
    "importing a part of the table runs nothing and keeps no state",
    stateOnImport,
    ["table/session/clock.js", "let seconds = 0;"],
    ["table/session/clock.js", "setInterval(tick, 250);"],
    ["table/session/clock.js", 'import "./bar.js";'],
    ["table/session/clock.js", "export const sessions = new Map();"],
  ],
];

for (const [rule, faultsIn, ...violations] of CHECKS) {
  test(rule, () => {
    assert.ok(SCRIPTS.length > 50);
    assert.deepEqual(
      SCRIPTS.flatMap(([path, source]) => faultsIn(path, source)),
      [],
    );
  });

  test(`the check can fail: ${rule}`, () => {
    for (const [path, source] of violations) assert.equal(faultsIn(path, source).length, 1, source);
  });
}
