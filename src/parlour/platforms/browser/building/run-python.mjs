// Runs a Python script in Pyodide. Its arguments are the path of pyodide.mjs, and a folder that holds
// script.py and the files that it works on.
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(runtime).href);
// A traceback then marks no columns, and the bytecode is a tenth smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/job", folder);
pyodide.runPython("import os; os.chdir('/job'); exec(open('script.py').read(), {'__name__': '__main__'})");
