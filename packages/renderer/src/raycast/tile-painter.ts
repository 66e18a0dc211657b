import type { Surface } from "../scene/meshes.js";
import type { Body, Neighbour } from "./body.js";
import { blend, Compositor, paintAlone } from "./compositor.js";
import { FloorPainter } from "./floor-painter.js";
import { markPixels, pixels, samples } from "./kernels.js";
import { copyLayer, type Layer } from "./layer.js";
import type { RenderContext } from "./render-context.js";
import { shadeBody } from "./shade-body.js";
import { allTiles, includesTile } from "./tiles.js";

/** Draws one tile: the floor, the marks on it, then the bodies. */
export class TilePainter {
  private readonly floor: FloorPainter;
  private readonly compositor = new Compositor();
  /** Marks that lie on the floor, from the lowest up. They take its light, which is cheap to find. */
  private readonly marks: Body[];
  private readonly bodies: Body[];
  private readonly solidScenery: Neighbour[];
  private readonly columns: number;

  /** The scenery must be in place. */
  constructor(
    private readonly context: RenderContext,
    floor: Surface,
    scenery: readonly Body[],
    private readonly objects: readonly Body[],
  ) {
    this.floor = new FloorPainter(context, floor);
    this.marks = scenery
      .filter(({ solid, castsShadow }) => !castsShadow && solid.support([0, 0, 1]) < context.halfSize / 20)
      .sort((a, b) => a.solid.z - b.solid.z);
    this.bodies = [...scenery.filter((body) => !this.marks.includes(body)), ...objects];
    this.solidScenery = scenery.filter(({ castsShadow }) => castsShadow).map((body) => ({ body, influence: 1 }));
    this.columns = allTiles(context.size).right;
  }

  /** Leaves the tile in `pixels`. */
  paint(column: number, row: number): void {
    const { floor, compositor } = this;
    floor.begin(column, row);
    for (const { shadow, shadowTiles } of this.bodies) {
      if (includesTile(shadowTiles, column, row)) floor.add(shadow);
    }
    floor.finish();
    for (const mark of this.marks) {
      if (includesTile(mark.outline.tiles, column, row)) this.paintMark(mark, column, row);
    }

    const present = this.bodies.filter(({ outline }) => includesTile(outline.tiles, column, row));
    for (const body of present) {
      const layer = this.layerOf(body, column, row);
      if (present.length === 1) paintAlone(layer);
      else compositor.add(layer);
    }
    if (present.length > 1) compositor.flatten();
  }

  private paintMark(mark: Body, column: number, row: number): void {
    const count = mark.outline.cover(column, row);
    if (count > 0) this.floor.finishPlain(markPixels, mark.colors);
    for (let i = 0; i < count; i++) {
      const at = samples.pixel[i] as number;
      pixels[at] = blend(pixels[at] as number, markPixels[at] as number, samples.coverage[i] as number);
    }
  }

  /** What is at rest is shaded once. Scenery is shaded again only where an object may darken it. */
  private layerOf(body: Body, column: number, row: number): Layer {
    if (!body.layers) return this.shade(body, column, row, body.neighbours);
    const tile = row * this.columns + column;
    const layer = body.layers.get(tile) ?? copyLayer(this.shade(body, column, row, body.neighbours));
    body.layers.set(tile, layer);
    const { bounds } = layer;
    if (!bounds) return layer;
    const shading = this.objects
      .filter(
        ({ reachTiles, occluder }) => includesTile(reachTiles, column, row) && occluder.mayShade(body.solid, bounds),
      )
      .map((object) => ({ body: object, influence: 1 }));
    return shading.length === 0 ? layer : this.shade(body, column, row, shading);
  }

  private shade(body: Body, column: number, row: number, objects: readonly Neighbour[]): Layer {
    const count = body.outline.cover(column, row);
    return shadeBody(body, this.context, count, { objects, scenery: this.solidScenery });
  }
}
