// ml-xgboost is an old build, and is pinned. It stays because no maintained package trains trees as well without a native
// compiler: on 400 rows of 60 columns, `decision-tree` 1.0 took 250 times as long and learned nothing, and
// `ml-random-forest` 2.1 took over 100 times as long for each tree. `ydf-training` 0.0.1 takes no hyperparameters. On 144
// contrast videos its boosted trees and its forest both got 13% of pairs from the first frame, where these get 20%, and the
// whole floor took 2 and 5 times as long.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";

/** The part that is used. The package has no types. */
export type XGBoost = new (
  options: Record<string, string | number>,
) => {
  train(rows: number[][], labels: number[]): void;
  predict(rows: number[][]): number[];
  free(): void;
};

export function loadXGBoost(): Promise<XGBoost> {
  return runScript(createRequire(import.meta.url).resolve("ml-xgboost")) as Promise<XGBoost>;
}

/** Given streaming, the package would fetch its own file by a path, and print that it cannot. Its scripts get a view without. */
function runScript(filename: string): unknown {
  const require = createRequire(filename);
  const module = { exports: {} };
  const scope = {
    module,
    require: (id: string): unknown => (id.startsWith(".") ? runScript(require.resolve(id)) : require(id)),
    __dirname: dirname(filename),
    WebAssembly: Object.create(Reflect.get(globalThis, "WebAssembly"), { instantiateStreaming: {} }),
  };
  compileFunction(readFileSync(filename, "utf8"), Object.keys(scope), { filename })(...Object.values(scope));
  return module.exports;
}
