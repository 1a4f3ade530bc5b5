// Puts a .br file in place of each file that is named as an argument, compressed as far as brotli goes.
import { readFile, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };

async function replace(path) {
  await writeFile(`${path}.br`, await promisify(brotliCompress)(await readFile(path), { params }));
  await rm(path);
}

await Promise.all(process.argv.slice(2).map(replace));
