// The oldest supported browsers are Safari 15.4, Chrome 108 and Firefox 121, and no test can run them.
// What only adds polish may be newer, such as text-wrap, overscroll-behavior and container queries.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

const ROOT = new URL("../../frontend/", import.meta.url);

/** For each kind of file: what is too new, and an example of it. */
const TOO_NEW = {
  css: [
    [/\b(color-mix|light-dark|oklch|oklab|lab|lch|color)\(/, "color: color-mix(in srgb, red, blue);"],
    [/\b(rgb|hsl)\(from\b/, "color: rgb(from red r g b);"],
    [/\boverflow[\w-]*: clip/, "overflow-x: clip;"],
    [/\bsubgrid\b/, "grid-template-rows: subgrid;"],
    [/\d(cq[a-z]+|r?lh)\b/, "width: 5cqw;"],
    [/@(property|scope|starting-style)\b/, "@starting-style {"],
    [/@media[^{]*[<>]/, "@media (width > 600px) {"],
    [/&/, "&:hover {"],
    [/:(modal|user-valid|user-invalid|popover-open|dir)\b|nth-[\w-]+\([^)]* of /, "dialog:modal {"],
    [/(?<!-webkit-)\b(mask[\w-]*|backdrop-filter):/, "mask-image: none;"],
  ],
  js: [
    [/\.(toSorted|toReversed|toSpliced|with|isWellFormed|toWellFormed)\(/, "cards.toSorted()"],
    [/\.(groupBy|withResolvers|fromAsync|canParse)\(/, "Object.groupBy(cards, suitOf)"],
    [/\b(AbortSignal\.(any|timeout)|URL\.parse|Response\.json|RegExp\.escape)\(/, "AbortSignal.timeout(5)"],
    [
      /\.(requestSubmit|checkVisibility|showPopover|showPicker|startViewTransition)\(/,
      "form.requestSubmit()",
    ],
    [/\brequestIdleCallback\b|\.inert\b|\badoptedStyleSheets\b/, "main.inert = true"],
    [/\(\?<[=!]/, "/(?<=a)b/"],
    [/\bstatic \{/, "static {"],
  ],
  html: [[/\s(inert|popover)[\s=>]|<search\b|type="importmap"/, "<div popover>"]],
};

const withoutComments = (source) => source.replace(/\/\*[\s*][\s\S]*?\*\/|(?<=^|\s)\/\/.*/g, "");

for (const [extension, features] of Object.entries(TOO_NEW)) {
  test(`the ${extension} files need nothing that the oldest browsers lack`, () => {
    for (const [pattern, example] of features) assert.match(example, pattern);
    const paths = readdirSync(ROOT, { recursive: true }).filter((path) => path.endsWith(`.${extension}`));
    assert.ok(paths.length > 20);
    const found = paths.flatMap((path) =>
      withoutComments(readFileSync(new URL(path, ROOT), "utf8"))
        .split("\n")
        .filter((line) => features.some(([pattern]) => pattern.test(line)))
        .map((line) => `${path}: ${line.trim()}`),
    );
    assert.deepEqual(found, []);
  });
}
