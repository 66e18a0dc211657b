import { PHYSICS } from "@hvcr/stacks/laws";
import { median, sort } from "d3-array";
import type { TimedFrame } from "../frames.js";
import { decodePicture } from "../picture.js";
import { findFlights } from "./balls/find-flights.js";
import type { FlightsFit } from "./balls/fit-flights.js";
import { type Ground, groundOf, rangeByShadow } from "./balls/shadows.js";
import { findBalls, follow, partsOf, type Sighting, type Still, type Track } from "./balls/track-balls.js";
import type { FittedLayout, Layout } from "./blocks/adjust-boxes.js";
import { findElevation } from "./blocks/find-elevation.js";
import { findLayout } from "./blocks/find-layout.js";
import { findSurfaces } from "./blocks/surfaces.js";
import { View } from "./view.js";

/** All that is measured in the frames, before anything is simulated. */
export interface Reading {
  /** From the first until the last in which a ball is followed. */
  stills: Still[];
  layout: FittedLayout;
  tracks: Track[];
  flights: FlightsFit;
}

/** Seconds for which a ball is followed once it has set off. No flight is as long. */
const FOLLOWED = 1.3;

/** Measures the boxes in the first frame, and each ball's flight. It gives nothing unless it finds a ball that moves. */
export function readStack(frames: readonly TimedFrame[]): Reading | undefined {
  const [start, ...later] = sort(frames, ({ time }) => time);
  if (!start || later.length === 0) return undefined;
  const first = { time: start.time, picture: decodePicture(start.jpeg) };
  const surfaces = findSurfaces(first.picture);
  const unit = new View({ width: surfaces.width, height: surfaces.height }, findElevation(surfaces), 1);

  const [stills, found] = [[first], findBalls(first, unit)];
  for (const { time, jpeg } of later) {
    const followed = found.filter((track) => time < (partsOf(track).moving[0]?.time ?? time) + FOLLOWED);
    if (followed.length === 0) break;
    stills.push({ time, picture: decodePicture(jpeg) });
    for (const track of followed) follow(track, stills.at(-1) as Still, unit);
  }
  const tracks = found.filter((track) => partsOf(track).moving.length > 0);
  if (tracks.length === 0) return undefined;

  // Until gravity gives the scale, the balls are taken to be of the usual size.
  const starts = found.map(({ sightings }) => sightings[0] as Sighting);
  const radii = starts.map(({ pixel, radius }) => radius / unit.focalLength / -unit.ray(pixel)[2]);
  const view = new View(unit.size, unit.elevation, PHYSICS.halfSize / (median(radii) as number));
  const layout = findLayout(first.picture, surfaces, starts, view);

  const rough = findFlights(tracks, layout);
  const ground = groundOf(layout, surfaces);
  const { flights } = rough.read(rough.parameters);
  for (const [at, track] of tracks.entries()) addShadows(track, flights[at]?.radius as number, stills, ground, layout);
  return { stills, layout, tracks, flights: findFlights(tracks, layout) };
}

function addShadows(track: Track, radius: number, stills: readonly Still[], ground: Ground[], layout: Layout): void {
  for (const sighting of partsOf(track).moving) {
    const at = stills.findIndex(({ time }) => time === sighting.time);
    const others = [0, at - 1, at + 1].flatMap((other) => stills[other]?.picture ?? []);
    const { picture } = stills[at] as Still;
    sighting.shadow = rangeByShadow(sighting, radius, { picture, others }, ground, layout);
  }
}
