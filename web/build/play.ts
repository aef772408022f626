/** Puts beside the page what only play needs: each game's kernel as WebAssembly, NumPy, and the rest of our Python. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide, version } from "pyodide";
import type { Plugin } from "vite";
import { addNotice } from "./licences.ts";

const MODULE = "virtual:play";
const GAMES = ["skull-king", "tichu"];
const PYODIDE_WHEELS = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:"];

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const python = (...words: string[]) =>
  execFileSync(beside("../../.venv/bin/python"), words, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  }).trim();

const hashOf = (...parts: (string | Uint8Array)[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 8);

/** A file of the cache, which is made if it is missing. */
async function cached(path: string, make: () => Promise<Uint8Array> | Uint8Array) {
  if (!existsSync(path)) {
    writeFileSync(`${path}.${process.pid}`, await make());
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}

/** A shared library, as Pyodide loads them. */
async function link(object: Uint8Array) {
  const { commands } = await import("@yowasp/clang");
  const words = ["--shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "-s", "in.o", "-o", "out"];
  return (await commands["wasm-ld"](words, { "in.o": object }, { fetchProgress: () => {} }))?.out as Uint8Array;
}

/** The files by name: `common` ones, and then each game's. */
async function build(): Promise<Record<string, Record<string, Uint8Array>>> {
  const folders = GAMES.map((game) => python(beside("kernel.py"), game));
  const cache = dirname(folders[0] as string);
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/project", beside("../.."));
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/project/web/build')");
  const pack = pyodide.pyimport("pack_play");

  const sources = ["requirements.txt", "pack.py", "pack_play.py", "../../.ci/constraints.txt"];
  const key = hashOf(version, ...sources.map((name) => readFileSync(beside(name))));
  let mounted: string[] | undefined;
  const mountLibraries = () => {
    const wheels = join(cache, `wheels-${hashOf(readFileSync(beside("requirements.txt")))}`);
    const download = ["-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"];
    python(...download, ...PYODIDE_WHEELS, "--requirement", beside("requirements.txt"), "--dest", wheels);
    pyodide.mountNodeFS("/wheels", wheels);
    pyodide.mountNodeFS("/site", python("-c", "import sysconfig; print(sysconfig.get_path('platlib'))"));
    return [`/wheels/${readdirSync(wheels)[0]}`, "/site"];
  };
  const packed = (step: "libraries" | "notices") =>
    cached(join(cache, `${step}-${key}`), () => {
      mounted ??= mountLibraries();
      return pack[step](...mounted).toJs();
    });
  const libraries = await packed("libraries");
  for (const notice of JSON.parse(String(await packed("notices")))) addNotice(notice);

  const files: Record<string, Record<string, Uint8Array>> = {
    common: { "libraries.zip": libraries, "python.zip": pack.package().toJs() },
  };
  for (const [index, game] of GAMES.entries()) {
    const within = (name: string) => join(folders[index] as string, name);
    files[game] = {
      [`${game}.wasm`]: await cached(within("kernel.wasm"), () => link(readFileSync(within("kernel.o")))),
      [`${game}.zip`]: pack.weights(game, readFileSync(within("entries.json"), "utf8")).toJs(),
    };
  }
  return files;
}

export function play(): Plugin {
  return {
    name: "play",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      if (process.env.SKT_NO_KERNEL) return "export const downloads = null;";
      const downloads = Object.entries(await build()).map(([part, files]) => [
        part,
        Object.entries(files).map(([name, source]) => {
          const fileName = `assets/play-${name.replace(".", `-${hashOf(source)}.`)}`;
          this.emitFile({ type: "asset", fileName, source });
          return { name, path: fileName, bytes: source.length };
        }),
      ]);
      return `export const downloads = ${JSON.stringify(Object.fromEntries(downloads))};`;
    },
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const files = Object.keys(bundle).filter((name) => name.startsWith("assets/play-"));
        const known = `const PLAY = ${JSON.stringify({ games: GAMES, files })};\n`;
        this.emitFile({
          type: "asset",
          fileName: "play-offline.js",
          source: known + readFileSync(beside("play-offline.js")),
        });
      },
    },
  };
}
