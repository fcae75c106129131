// node compile.mjs PYODIDE SOURCES. Each folder in SOURCES is named for its level of optimisation.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [home, sources] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(home, "pyodide.mjs")));
// Columns in tracebacks would make the bytecode a sixth larger.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/sources", sources);
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for level in Path("/sources").iterdir():
    for source in level.rglob("*.py"):
        compile(
            str(source), f"{source}c", str(source.relative_to(level)), doraise=True,
            optimize=int(level.name), invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
        )
`);
