import type { FramePainter } from "../frame-painter.js";
import type { SceneGraph } from "../scene/scene-graph.js";
import { Body } from "./body.js";
import type { Picture } from "./pictures.js";
import { renderContext } from "./render-context.js";
import { TilePainter } from "./tile-painter.js";
import { allTiles, commonTiles, TILE, type TileRange } from "./tiles.js";

/**
 * Keeps a picture in step with a scene whose objects move. A tile's pixels depend only on the present poses of the
 * bodies and shadows that touch it, and of those bodies' neighbours, so only tiles where one of these moved are redrawn.
 */
export class RayCaster implements FramePainter {
  private readonly objects: Body[];
  private readonly scenery: Body[];
  private readonly painter: TilePainter;
  private readonly columns: number;
  private readonly stale: Uint8Array;

  constructor(
    private readonly graph: SceneGraph,
    private readonly picture: Picture,
  ) {
    const context = renderContext(graph);
    this.objects = graph.objects.filter(({ mesh }) => mesh.visible).map((mesh) => new Body(mesh, context, false));
    this.scenery = graph.scenery.map((mesh) => new Body(mesh, context, true));
    for (const body of this.scenery) {
      body.follow();
      body.layers = new Map();
    }
    this.painter = new TilePainter(context, graph.floor, this.scenery, this.objects);
    const { right, bottom } = allTiles(graph.size);
    this.columns = right;
    this.stale = new Uint8Array(right * bottom).fill(1);
  }

  draw(frame: number): Uint8Array<ArrayBuffer> {
    this.graph.pose(frame);
    this.followMeshes();
    const { stale } = this;
    for (let tile = stale.indexOf(1); tile >= 0; tile = stale.indexOf(1, tile + 1)) {
      const column = tile % this.columns;
      const row = (tile / this.columns) | 0;
      this.painter.paint(column, row);
      this.picture.write(column * TILE, row * TILE);
    }
    stale.fill(0);
    return this.picture.data;
  }

  private followMeshes(): void {
    const moved = new Set<Body>();
    for (const body of this.objects) {
      const former = this.tilesTouchedBy(body);
      if (!body.follow()) continue;
      moved.add(body);
      this.invalidate(...former, ...this.tilesTouchedBy(body));
    }
    for (const body of this.objects) {
      const former = body.neighbours;
      if (moved.size > 0) body.findNeighbours(this.objects);
      const changed = moved.has(body) || [...former, ...body.neighbours].some((other) => moved.has(other.body));
      if (changed) this.invalidate(body.outline.tiles);
      body.layers = changed ? undefined : (body.layers ?? new Map());
    }
  }

  private tilesTouchedBy({ outline, shadowTiles, reachTiles }: Body): TileRange[] {
    return [outline.tiles, shadowTiles, ...this.scenery.map((piece) => commonTiles(piece.outline.tiles, reachTiles))];
  }

  private invalidate(...ranges: TileRange[]): void {
    for (const { left, top, right, bottom } of ranges) {
      for (let row = top; row < bottom; row++)
        this.stale.fill(1, row * this.columns + left, row * this.columns + right);
    }
  }
}
