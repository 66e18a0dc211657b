// Compiles the folder `assembly` into a module that holds its bytes, so that Node, browsers and bundlers all load it alike.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

// Warning 112 is about vectors that pass to JavaScript. These pass only between the files of the folder.
const { error } = await asc.main(["--outFile", "kernels.wasm", "--disableWarning", "112"], {
  stderr: process.stderr,
  writeFile(_name, bytes) {
    writeFileSync(
      "dist/raycast/kernel-bytes.js",
      `export const BASE64 = "${Buffer.from(bytes).toString("base64")}";\n`,
    );
  },
});
if (error) throw error;
