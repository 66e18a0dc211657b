import type { FramePainter } from "../frame-painter.js";
import { pixels } from "../raycast/kernels.js";
import type { Picture } from "../raycast/pictures.js";
import { TILE } from "../raycast/tiles.js";
import type { SceneGraph } from "../scene/scene-graph.js";
import { createWebglRenderer } from "./create-webgl-renderer.js";

/** Draws a scene's frames with WebGL. Needs a browser. */
export class WebglPainter implements FramePainter {
  private readonly renderer = createWebglRenderer();
  /** Rows run from the bottom up. */
  private readonly rgba: Uint8Array;

  constructor(
    private readonly graph: SceneGraph,
    private readonly picture: Picture,
  ) {
    const { width, height } = graph.size;
    this.renderer.setSize(width, height, false);
    this.rgba = new Uint8Array(width * height * 4);
  }

  draw(frame: number): Uint8Array<ArrayBuffer> {
    const { scene, camera, size, pose } = this.graph;
    pose(frame);
    this.renderer.render(scene, camera);
    const gl = this.renderer.getContext();
    gl.readPixels(0, 0, size.width, size.height, gl.RGBA, gl.UNSIGNED_BYTE, this.rgba);
    // A lost context draws nothing and reports nothing, which would freeze the video.
    if (gl.isContextLost()) throw new Error(`the WebGL context was lost at frame ${frame}`);
    this.copyTiles();
    return this.picture.data;
  }

  private copyTiles(): void {
    const { width, height } = this.graph.size;
    const rgba = new DataView(this.rgba.buffer);
    for (let top = 0; top < height; top += TILE) {
      for (let left = 0; left < width; left += TILE) {
        for (let y = 0; y < TILE && top + y < height; y++) {
          const row = (height - 1 - top - y) * width + left;
          for (let x = 0; x < TILE && left + x < width; x++) pixels[y * TILE + x] = rgba.getUint32(4 * (row + x)) >>> 8;
        }
        this.picture.write(left, top);
      }
    }
  }
}
