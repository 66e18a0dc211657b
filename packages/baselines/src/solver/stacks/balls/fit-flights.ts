import type { Vector3 } from "@hvcr/schemas";
import { distance } from "@hvcr/schemas/vector";
import { leastSquares, type Solution } from "../../least-squares.js";
import type { View } from "../view.js";
import { type Flight, parametersOf, positionAt, withParameters } from "./flight.js";
import type { Sighting } from "./track-balls.js";

/** A flight, and the sightings that it is to explain. */
export interface Seen {
  flight: Flight;
  sightings: Sighting[];
}

/** In the layout's units. Its error is a share of it. */
export interface Gravity {
  value: number;
  error: number;
}

export interface FlightsFit extends Solution {
  /** The flights and the gravity that some of the fit's parameters stand for. */
  read(parameters: readonly number[]): { flights: Flight[]; gravity: number };
  residuals: number[];
}

/** Pixels: the standard error of a disc whose whole outline shows. */
const DISC_ERROR = 0.09;
/** Metres by which a runway's top may be off. Its foot is often hidden, and then the ball's shadow knows better. */
const RUNWAY_ERROR = 0.02;
/** Metres by which the layout's own errors may misplace a shadow. */
const GROUND_ERROR = 0.008;

/** By how many standard errors a ball at a place misses a sighting: across, down, in size and by its shadow. */
export function missesOf(seen: Sighting, position: Vector3, radius: number, view: View, isWaiting = false): number[] {
  // What is missing of a waiting ball's outline is mostly lost in its shadow, which also bends the rest.
  const error = DISC_ERROR / seen.shown ** (isWaiting ? 4 : 1.3);
  const [x, y] = view.toPixel(position);
  const range = distance(position, view.eye);
  return [
    (x - seen.pixel[0]) / error,
    (y - seen.pixel[1]) / error,
    ((radius * view.focalLength) / range - seen.radius) / error,
    seen.shadow ? (range - seen.shadow.range) / (seen.shadow.error + GROUND_ERROR) : 0,
  ];
}

/** Adjusts some flights, and the gravity that they share, until they pass through their sightings. */
export function fitFlights(seen: readonly Seen[], expected: Gravity, view: View): FlightsFit {
  const starts = seen.map(({ flight }) => parametersOf(flight));
  const read: FlightsFit["read"] = ([gravity, ...rest]) => ({
    gravity: gravity as number,
    flights: seen.map(({ flight }, at) => withParameters(flight, rest.splice(0, starts[at]?.length))),
  });
  function residuals(parameters: readonly number[]): number[] {
    const { flights, gravity } = read(parameters);
    const misses = flights.flatMap((flight, at) =>
      (seen[at] as Seen).sightings.flatMap((sighting) =>
        missesOf(
          sighting,
          positionAt(flight, sighting.time, gravity, view),
          flight.radius,
          view,
          sighting.pixel === seen[at]?.sightings[0]?.pixel,
        ),
      ),
    );
    const lifts = flights.map(({ runway, start, radius }) =>
      runway ? (start[2] - radius - runway.top) / RUNWAY_ERROR : 0,
    );
    return [...lifts, (gravity / expected.value - 1) / expected.error, ...misses];
  }
  const start = [expected.value, ...starts.flat()];
  const steps = start.map(() => 1e-4);
  // The guess may be many standard errors off, where a robust loss would give up on the sightings that it misses most.
  const rough = leastSquares({ residuals: (each) => residuals(each).map((miss) => miss / 20), steps }, start, 6);
  const solution = leastSquares({ residuals, steps }, rough.parameters, 6);
  return { ...solution, read, residuals: residuals(solution.parameters) };
}
