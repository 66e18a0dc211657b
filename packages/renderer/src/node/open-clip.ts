import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser, JSHandle } from "playwright-core";
import type { Shot } from "../shot.js";
import type { WebglClip } from "../webgl/webgl-clip.js";

/** Every request is answered from disk before it reaches the network, so nothing listens here. */
const ORIGIN = "http://localhost";
const IMPORTS = {
  three: "/three/three.module.js",
  "@hvcr/camera": "/camera/index.js",
  "@hvcr/camera/geometry": "/camera/geometry/index.js",
  "@hvcr/schemas/vector": "/schemas/vector.js",
};
const PAGE = `<script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script>`;

/** Loads a shot into a new page, where the handle's methods run. */
export async function openClip(browser: Browser, shot: Shot): Promise<JSHandle<WebglClip>> {
  const { resolve } = createRequire(import.meta.url);
  const folders: Record<string, string> = {
    three: dirname(resolve("three")),
    camera: dirname(resolve("@hvcr/camera")),
    schemas: dirname(resolve("@hvcr/schemas")),
    renderer: fileURLToPath(new URL("..", import.meta.url)),
  };
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const [, name = "", ...path] = new URL(route.request().url()).pathname.split("/");
    const folder = folders[name];
    return route.fulfill(folder ? { path: join(folder, ...path) } : { contentType: "text/html", body: PAGE });
  });
  await page.goto(ORIGIN);
  const Clip: JSHandle<typeof WebglClip> = await page.evaluateHandle(
    `import("/renderer/webgl/webgl-clip.js").then((module) => module.WebglClip)`,
  );
  // Playwright passes one string far faster than thousands of small arrays.
  return Clip.evaluateHandle((InPage, json) => new InPage(JSON.parse(json)), JSON.stringify(shot));
}
