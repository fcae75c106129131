// Starts Pyodide, with the program unpacked in it.
//
// It shares the page's thread. A worker's answer would come a frame late, since browsers hold
// messages back after a touch until they have painted.

import createPyodideModule from "./pyodide.asm.js";
import lockFileContents from "./pyodide-lock.js";
import { loadPyodide } from "./pyodide.js";

export const DATA = "/data";
export const PROGRAM = "/program";

// A task then runs at once, as far as its first wait, so a press is answered within its own event.
// With a task factory, Pyodide 314.0.7 calls a helper that its Python no longer has.
const EAGER_TASKS = `
import asyncio
asyncio.tasks._set_task_name = lambda task, name: None
asyncio.get_running_loop().set_task_factory(asyncio.eager_task_factory)`;

export async function startPython(packs) {
  const [pyodide, program] = await Promise.all([startPyodide(packs), packs.bytes("program")]);
  pyodide.runPython(EAGER_TASKS);
  pyodide.FS.mkdir(DATA);
  unpack(pyodide, program);
  return pyodide;
}

export function unpack(pyodide, archive) {
  pyodide.unpackArchive(archive, "xztar", { extractDir: PROGRAM });
  pyodide.pyimport("importlib").invalidate_caches();
}

async function startPyodide(packs) {
  const files = {
    "pyodide.asm.wasm": packs.gunzipped("wasm"),
    "python_stdlib.zip": packs.gunzipped("library"),
  };
  // Pyodide fetches these two by name, with no word of progress, and waits for ever if that fails.
  const usualFetch = fetch;
  const headers = { "Content-Type": "application/wasm" };
  window.fetch = async (url) => new Response(await files[String(url).split("/").at(-1)], { headers });
  const starting = loadPyodide({
    createPyodideModule,
    lockFileContents,
    indexURL: new URL(".", import.meta.url).href,
    env: { MOUTHFUL_HOME: DATA, PYTHONPATH: PROGRAM },
  });
  try {
    return (await Promise.all([starting, ...Object.values(files)]))[0];
  } finally {
    window.fetch = usualFetch;
  }
}
