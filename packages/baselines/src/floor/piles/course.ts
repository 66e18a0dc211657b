import { describeObject, type Trajectory } from "@hvcr/schemas";
import { distance } from "@hvcr/schemas/vector";
import { MOMENTS, type Moment, momentsOf } from "../stills.js";
import { type Piece, type Pile, pileOf } from "./pile.js";

/** What a video of falling things plainly shows. Its pieces are those of the first frame. */
export interface Course {
  piles: Record<Moment, Pile>;
  fallen: ReadonlySet<Piece>;
  /** The pairs that collide, in order. */
  hits: Piece[][];
  /** For each ball, the frame in which its blow gets to each thing: by collisions, and through things that lie on each other. */
  reach: ReadonlyMap<Piece, ReadonlyMap<Piece, number>>;
}

/** Metres. Things that have moved less than this still lie on each other. */
const UNDISTURBED = 0.15;

export function courseOf(trajectory: Trajectory): Course {
  const { objects, poses, collisions } = trajectory;
  const frames = momentsOf(trajectory);
  const piles = Object.fromEntries(MOMENTS.map((at) => [at, pileOf(trajectory, frames[at])])) as Course["piles"];
  const pieces = objects.map((object) => piles.first.get(describeObject(object)) as Piece);
  const hits = collisions.map((collision) =>
    collision.objects.map((id) => pieces[objects.findIndex((object) => object.id === id)] as Piece),
  );
  const isInPlace = (piece: Piece, frame: number): boolean =>
    distance(piece.centre, poses[frame]?.[pieces.indexOf(piece)]?.position ?? piece.centre) < UNDISTURBED;

  function reachOf(ball: Piece): Map<Piece, number> {
    const reached = new Map([[ball, 0]]);
    const arrive = (piece: Piece, frame: number): void => {
      if (reached.has(piece)) return;
      reached.set(piece, frame);
      for (const other of [...piece.bearers, ...piece.borne])
        if (isInPlace(piece, frame - 1) && isInPlace(other, frame - 1)) arrive(other, frame);
    };
    for (const [at, pair] of hits.entries())
      if (pair.some((piece) => reached.has(piece))) for (const piece of pair) arrive(piece, collisions[at]?.frame ?? 0);
    return reached;
  }

  return {
    piles,
    fallen: new Set(pieces.filter(({ name, isDown }) => !isDown && piles.last.get(name)?.isDown)),
    hits,
    reach: new Map(pieces.filter(({ solid }) => solid.form === "sphere").map((ball) => [ball, reachOf(ball)])),
  };
}
