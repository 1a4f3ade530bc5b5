// Runs `bytecode.py` in Pyodide, since only Pyodide's own Python writes bytecode that it can read.
// Its arguments are the path of pyodide.mjs, and a folder that holds bytecode.py and its files.
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(runtime).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/job", folder);
pyodide.runPython("import os, runpy; os.chdir('/job'); runpy.run_path('bytecode.py', run_name='__main__')");
