import type { Vector3 } from "@hvcr/schemas";
import { addScaled, distance, scale, subtract } from "@hvcr/schemas/vector";
import { PHYSICS } from "@hvcr/stacks/laws";
import { least, sum } from "d3-array";
import type { Layout } from "../blocks/adjust-boxes.js";
import { type Box, gapTo } from "../box.js";
import { type FlightsFit, fitFlights, type Gravity, type Seen } from "./fit-flights.js";
import type { Flight } from "./flight.js";
import { partsOf, type Sighting, type Track } from "./track-balls.js";

/** What one more sighting may add to the cost of a fit, and still be of the same flight. */
const CONSISTENT = 1.6;

/** The share by which gravity may be off: before any flight is fitted, and once one has given it. */
const GRAVITY_ERROR = { before: 0.3, after: 0.015 };

/** Fits every ball's flight. Each alone gives a gravity, and the one that suits them all best is the start for all together. */
export function findFlights(tracks: readonly Track[], layout: Layout): FlightsFit {
  const unknown = { value: PHYSICS.gravity, error: GRAVITY_ERROR.before };
  const trials = tracks.map((own) => {
    const value = findFlight(own, unknown, layout).gravity;
    return { value, seen: tracks.map((track) => findFlight(track, { value, error: GRAVITY_ERROR.after }, layout)) };
  });
  const { value, seen } = least(trials, (trial) => sum(trial.seen, ({ cost }) => cost)) as (typeof trials)[number];
  return fitFlights(seen, { ...unknown, value }, layout.view);
}

/** The way of setting off that explains the longest run of a ball's sightings, fitted to that run. */
export function findFlight(track: Track, gravity: Gravity, layout: Layout): Seen & { gravity: number; cost: number } {
  const { waiting, moving } = partsOf(track);
  const fits = guessesOf(track, gravity.value, layout).map((guess) => {
    let best = { flight: guess, sightings: waiting, gravity: gravity.value, cost: Infinity };
    for (let count = Math.min(2, moving.length); count <= moving.length; count++) {
      const sightings = [...waiting, ...moving.slice(0, count)];
      const fit = fitFlights([{ flight: best.flight, sightings }], gravity, layout.view);
      const cost = fit.cost - CONSISTENT * count;
      if (!(cost < best.cost)) break;
      const found = fit.read(fit.parameters);
      best = { flight: found.flights[0] as Flight, sightings, gravity: found.gravity, cost };
    }
    return best;
  });
  return least(fits, ({ cost }) => cost) as (typeof fits)[number];
}

function guessesOf(track: Track, gravity: number, { view, boxes }: Layout): Flight[] {
  const { waiting, moving } = partsOf(track);
  const [first, last] = [waiting[0], waiting.at(-1)] as [Sighting, Sighting];
  const ray = view.ray(first.pixel);
  const spread = first.radius / view.focalLength;

  function from(way: Flight["way"], range: number, runway?: Box): Flight {
    const [radius, start] = [range * spread, addScaled(view.eye, ray, range)];
    const still = { color: track.color, way, runway, radius, start, velocity: [0, 0, 0] as Vector3, startsAt: 0 };
    const next = moving[1] ?? moving[0];
    if (way === "dropped" || !next) return still;
    const startsAt = (last.time + (moving[0] as Sighting).time) / 2;
    const seconds = next.time - startsAt;
    const place = addScaled(view.eye, view.ray(next.pixel), (radius * view.focalLength) / next.radius);
    const [vx, vy, vz] = scale(subtract(place, start), 1 / seconds);
    return { ...still, startsAt, velocity: [vx, vy, way === "thrown" ? vz + (gravity * seconds) / 2 : 0] };
  }

  const rangeOn = (level: number): number => (view.height - level) / (spread - ray[2]);
  const rolled = boxes
    .filter(({ color }) => !color)
    .map((runway) => from("rolled", rangeOn(runway.top), runway))
    .filter(({ runway, start, radius }) => gapTo(runway as Box, start) < 1.05 * radius);
  const guesses = [from("thrown", rangeOn(0)), ...(moving.length > 0 ? rolled : [])];
  const [next] = moving;
  if (!next || waiting.length > 1) return guesses;
  // How far it has dropped in the picture says how far away it is.
  const dropped = distance(view.ray(next.pixel), ray) / Math.hypot(ray[0], ray[1]);
  return [from("dropped", (gravity * next.time ** 2) / 2 / dropped), ...guesses];
}
