import { direction, dot, radians } from "@hvcr/camera/geometry";
import type { Vector3 } from "@hvcr/schemas";
import { type DataTexture, EquirectangularReflectionMapping } from "three";
import type { Look } from "../looks/look.js";
import { smoothstep } from "../smoothstep.js";
import { grayTexture } from "./gray-texture.js";

const WIDTH = 256;
const HEIGHT = 128;

/**
 * A ball mirrors the whole studio, so it looks best in a `plain` one. A flat face mirrors a small part, and needs the
 * light and dark panels that a photographer would set around it.
 */
export type Environment = "plain" | "panelled";

const textures = new Map<string, DataTexture>();

/** What metal mirrors, as a gray equirectangular map with y up and the camera at +x. */
export function surroundings(environment: Environment, lights: Look["lights"]): DataTexture {
  const name = JSON.stringify([environment, lights]);
  const texture = textures.get(name) ?? paint(environment === "plain" ? plain : panelled, lights);
  textures.set(name, texture);
  return texture;
}

/** Angles are in degrees, and the azimuth counts from the camera's. */
type Radiance = (azimuth: number, elevation: number, toKey: Vector3, sky: number) => number;

const TO_SIDE_LAMP = direction(-95, 30);
const ACROSS_STRIP = direction(60, 27);

const plain: Radiance = (azimuth, elevation, toKey, sky) => {
  const toward = direction(azimuth, elevation);
  const key = angle(toward, toKey);
  const lamps = 30 * bell(key, 13) + 1.6 * bell(key, 32) + 1.8 * bell(angle(toward, TO_SIDE_LAMP), 22);
  const table = smoothstep(7, -7, elevation);
  return (sky + lamps) * (1 - table) + table * (1 + 0.5 * bell(elevation, 25));
};

const panelled: Radiance = (azimuth, elevation, toKey, sky) => {
  const toward = direction(azimuth, elevation);
  // Top faces mirror the wall behind the table, whose slanted strip light lays a sheen across each of them.
  const slant = angle(toward, ACROSS_STRIP) - 90;
  const strip = smoothstep(0, -0.4, toward[0]) * (3 * bell(slant, 5) + 0.8 * bell(slant, 16));
  const above = 1.08 * sky + strip + 14 * bell(angle(toward, toKey), 20);
  // Side faces mirror the floor, whose light and dark sectors give them the upright streaks of polished metal.
  const wave = 0.5 + 0.5 * Math.cos(radians(3 * (azimuth - 48)));
  const sectors = smoothstep(0, -30, elevation) * smoothstep(-89, -68, elevation);
  const below = 0.9 + sectors * (-0.62 + 0.85 * wave + 2.2 * wave ** 16);
  return above + (below - above) * smoothstep(7, -7, elevation);
};

function angle(a: Vector3, b: Vector3): number {
  return Math.acos(Math.min(1, Math.max(-1, dot(a, b)))) / radians(1);
}

function bell(value: number, width: number): number {
  return Math.exp(-((value / width) ** 2));
}

function paint(radiance: Radiance, { key, sky }: Look["lights"]): DataTexture {
  const toKey = direction(key.azimuth, key.elevation);
  const texture = grayTexture(WIDTH, HEIGHT, (u, v) => radiance(180 - 360 * u, 180 * v - 90, toKey, sky));
  texture.mapping = EquirectangularReflectionMapping;
  return texture;
}
