// Joins the modules that the table's page imports into one file, which the server sends in their place.
// Run it with `node scripts/join-modules.js`. With --check, it fails if the file is out of date.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = new URL("../frontend/static/", import.meta.url);
const PAGE = "js/table/page.js";
const FOLDER = "joined";

const read = (name) => readFileSync(new URL(name, ROOT), "utf8").replaceAll("\r\n", "\n");

const nameOf = (path) => path.slice(fileURLToPath(ROOT).length).replaceAll("\\", "/");

/** The joined file is in another folder, so it needs other paths. What a module imports later stays out of it. */
function rebase({ onLoad, onResolve }) {
  onLoad({ filter: /\.js$/ }, ({ path }) => ({
    contents: read(nameOf(path))
      .replace(/\bimport\((`.*?`)\)/g, "import(new URL($1, import.meta.url))") // esbuild would take every match
      .replaceAll("import.meta.url", `new URL("../${nameOf(path)}", import.meta.url)`),
  }));
  onResolve({ filter: /^\./ }, ({ kind, importer, path }) =>
    kind === "dynamic-import"
      ? { path: posix.join("..", nameOf(importer), "..", path), external: true }
      : null,
  );
}

const options = {
  absWorkingDir: fileURLToPath(ROOT),
  outdir: FOLDER,
  format: "esm",
  target: ["safari15.4", "chrome108", "firefox121"],
  charset: "utf8",
  metafile: true,
  write: false,
  plugins: [{ name: "rebase", setup: rebase }],
};

const page = await build({ ...options, entryPoints: [PAGE], bundle: true });
const modules = Object.keys(page.metafile.inputs)
  .filter((name) => name !== PAGE)
  .sort();

// Each export is named, so that esbuild refuses two modules that export the same name.
const apart = await build({ ...options, entryPoints: modules });
const contents = Object.values(apart.metafile.outputs)
  .map(({ entryPoint, exports }) => `export { ${exports} } from "./${entryPoint}";`)
  .join("\n");
const joined = await build({
  ...options,
  stdin: { contents, resolveDir: options.absWorkingDir },
  bundle: true,
  minify: true,
  banner: { js: "// Made by scripts/join-modules.js" },
});

const sha256 = createHash("sha256").update(modules.map(read).join("\0")).digest("hex");
const files = {
  [`${FOLDER}/table.js`]: joined.outputFiles[0].text,
  [`${FOLDER}/sources.json`]: `${JSON.stringify({ modules, sha256 }, null, 2)}\n`,
};
for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) writeFileSync(new URL(name, ROOT), text);
  else if (read(name) !== text) {
    console.error(`frontend/static/${name} is out of date. Run: node scripts/join-modules.js`);
    process.exitCode = 1;
  }
}
