import { distance } from "@hvcr/schemas/vector";
import { count, least, mean, min } from "d3-array";
import { angleAt, type Quantities } from "../quantities.js";
import { above, below, buildOf, gapBetween, insideBy, type Piece, type Pile, topOf } from "./pile.js";

/** A feature that does not apply is left out. */
type Measures = Record<string, number | boolean | undefined>;

/**
 * What one frame shows of an object whose fate is asked about, of the things that are named with it, such as those
 * taken away, and of how each stands to it.
 */
export function pileFeatures(
  pile: Pile,
  name: string | undefined,
  others: readonly (string | undefined)[],
): Quantities {
  const object = pile.get(name ?? "");
  if (!object) return new Map();
  const pieces = [...pile.values()];
  const things = others.flatMap((other) => pile.get(other ?? "") ?? []).filter((thing) => thing !== object);
  const balls = pieces.filter((piece) => isBall(piece) && !things.includes(piece));
  const build = [...buildOf(object).keys()];
  const labelled: [string, Measures][] = [
    ["frame", { balls: pieces.filter(isBall).length, down: pieces.filter(({ isDown }) => isDown).length }],
    ["object", ownMeasures(object)],
    [
      "object",
      {
        "bearers left": object.bearers.filter((bearer) => !things.includes(bearer)).length,
        "to the nearest other ball": min(balls, (ball) => gapBetween(ball, object)),
        "build to the nearest other ball": min(balls, (ball) => min(build, (part) => gapBetween(ball, part))),
      },
    ],
    ...things.slice(0, 2).flatMap((thing, place): [string, Measures][] => [
      [`thing ${place}`, ownMeasures(thing)],
      [`thing ${place}`, relation(thing, object, pieces)],
    ]),
  ];
  return new Map(
    labelled.flatMap(([label, measures]) =>
      Object.entries(measures).flatMap(([what, value]): [string, number][] =>
        value === undefined ? [] : [[`${label}: ${what}`, Number(value)]],
      ),
    ),
  );
}

function isBall({ solid }: Piece): boolean {
  return solid.form === "sphere";
}

function ownMeasures(piece: Piece): Measures {
  const { solid, centre, bottom, isDown, platform, bearers } = piece;
  return {
    isBall: isBall(piece),
    isDown,
    height: solid.z,
    "over its platform": platform && bottom - topOf(platform),
    "from the edge": platform && insideBy(platform, centre),
    length: solid.size[0],
    depth: solid.size[1],
    tallness: solid.size[2],
    upright: isBall(piece) ? undefined : solid.cz,
    bearers: bearers.length,
    "off its bearers": bearers.length > 0 ? Math.hypot(...offset(piece, bearers)) : undefined,
    above: above(piece).size,
    below: below(piece).size,
    build: buildOf(piece).size,
  };
}

function relation(thing: Piece, object: Piece, pieces: readonly Piece[]): Measures {
  const apart = distance(thing.centre, object.centre);
  const rest = pieces.filter((piece) => piece !== thing && piece !== object);
  const build = buildOf(object);
  const rival = least(rest.filter(isBall), ({ centre }) => distance(centre, object.centre));
  const nearest = least(
    pieces.filter((piece) => piece !== thing && !isBall(piece)),
    (piece) => gapBetween(piece, thing),
  );
  const [along, across] = object.solid.toLocal(object.solid.from(thing.centre));
  const isNearer = (piece: Piece, to: Piece): number | undefined =>
    distance(piece.centre, to.centre) < apart ? 1 : undefined;
  return {
    distance: apart,
    gap: gapBetween(thing, object),
    sideways: Math.hypot(...offset(object, [thing])),
    rise: object.solid.z - thing.solid.z,
    "along the object": Math.abs(along) * object.solid.halfA,
    "across the object": Math.abs(across) * object.solid.halfB,
    "steps up": above(thing).get(object),
    "steps down": below(thing).get(object),
    "steps in the build": build.get(thing),
    "same platform": thing.platform && thing.platform === object.platform,
    "nearest to the build": nearest && build.has(nearest),
    "balls nearer the object": count(rest.filter(isBall), (piece) => isNearer(piece, object)),
    "blocks nearer the thing": count(rest, (piece) => (isBall(piece) ? undefined : isNearer(piece, thing))),
    "angle from a rival": rival && angleAt(object.centre, thing.centre, rival.centre),
    "farther than a rival": rival && apart - distance(rival.centre, object.centre),
  };
}

/** Seen from above, from the middle of some pieces to another. */
function offset({ solid }: Piece, from: readonly Piece[]): number[] {
  return (["x", "y"] as const).map((axis) => solid[axis] - (mean(from, (piece) => piece.solid[axis]) as number));
}
