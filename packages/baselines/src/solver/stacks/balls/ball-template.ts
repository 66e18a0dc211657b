import { ALL_COLORS, type Camera, type Color, degrees, type Vector2 } from "@hvcr/schemas";
import { direction, scale } from "@hvcr/schemas/vector";
import { cross, greatest, range } from "d3-array";
import type { Picture } from "../../picture.js";
import { draw } from "../draw.js";
import { type Ball, sceneOf } from "../scene-of.js";
import { LOOK, Shades, type Tone, toneAt, toneOfPixel } from "../tones.js";

/** Metal without a hue mirrors the floor, and is never thrown. */
export const BALL_COLORS = ALL_COLORS.filter((color) => !["white", "gray", "black"].includes(color));

const DRAWN = { width: 192, height: 108 };
const POINTS = 48;
/** A sunflower spiral, which spreads points evenly over a disc of radius 0.88. */
const DISC = range(POINTS).map((at): Vector2 => {
  const [radius, angle] = [0.88 * Math.sqrt((at + 0.5) / POINTS), at * Math.PI * (3 - Math.sqrt(5))];
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
});
/** Levels from the template at which a point counts for nothing. */
const UNLIKE = 45;

/** The least luma of a highlight, by how much it exceeds that of a ring around it, and that ring's radius in the ball's. */
const HIGHLIGHT = { luma: 205, contrast: 45, ring: 0.42 };
/** Radii from a ball's centre at which it has surely ended. */
const OUTSIDE = 1.2;
const RING = range(0, 2 * Math.PI, Math.PI / 6).map((angle): Vector2 => [Math.cos(angle), Math.sin(angle)]);

/** How a metal ball of one colour looks. It mirrors the same lamps and floor wherever it is. */
export class BallTemplate {
  static readonly #made = new Map<Color, BallTemplate>();
  readonly shades: Shades;
  readonly #picture: Picture;
  /** Where its highlight may be, which depends a little on where in the picture it is. */
  readonly #highlights: Vector2[];
  readonly #tones: Tone[];

  static of(color: Color): BallTemplate {
    const template = BallTemplate.#made.get(color) ?? new BallTemplate(color);
    BallTemplate.#made.set(color, template);
    return template;
  }

  private constructor(readonly color: Color) {
    this.shades = new Shades(LOOK.objects.palette[color].metal, "metal", [0.08, 30]);
    // From 10 m away and 30° above, this lens shows 0.6 m across the picture's height.
    const [x, y, z] = scale(direction(270, 30), 10);
    const ball: Ball = { color, radius: 0.25, position: [0, 0, 1], velocity: [0, 0, 0], spin: [0, 0, 0], startsAt: 0 };
    const camera: Camera = { position: [x, y, z + 1], target: ball.position, fov: degrees(2 * Math.atan(0.03)) };
    this.#picture = draw(sceneOf([], [ball]), { size: DRAWN, camera });
    this.#tones = DISC.map((point) => this.toneAt(point));
    const [right, down] = greatest(
      cross(range(-0.6, 0.6, 0.04), range(-0.6, 0.6, 0.04)),
      (point) => this.toneAt(point)[0],
    ) as Vector2;
    this.#highlights = cross([right - 0.13, right, right + 0.13], [down - 0.13, down, down + 0.13]);
  }

  /** Its tone so many radii to the right of its centre and below it. */
  toneAt([right, down]: Vector2): Tone {
    const radius = (DRAWN.height * 0.25) / 0.6;
    return toneAt(this.#picture, DRAWN.width / 2 + right * radius, DRAWN.height / 2 + down * radius);
  }

  /** Whether a disc has the lamp's highlight: a bright spot, with the ball's own dark hue on most sides of it. */
  shines(picture: Picture, { pixel: [x, y], radius }: { pixel: Vector2; radius: number }): boolean {
    const at = ([right, down]: Vector2): Tone => toneAt(picture, x + right * radius, y + down * radius);
    const [right, down] = greatest(this.#highlights, (place) => at(place)[0]) as Vector2;
    const near = (dx: number, dy: number): Tone => at([right + dx, down + dy]);
    const [spot] = near(0, 0);
    const isDark = (tone: Tone): boolean =>
      tone[0] < spot - HIGHLIGHT.contrast && this.shades.distance(tone) < UNLIKE / 2;
    return (
      spot > HIGHLIGHT.luma &&
      RING.filter(([dx, dy]) => isDark(near(HIGHLIGHT.ring * dx, HIGHLIGHT.ring * dy))).length > RING.length / 2
    );
  }

  /** The share of a ring just outside a disc that has another hue. A disc well inside the ball matches too, but has none. */
  standsOut(picture: Picture, { pixel: [x, y], radius }: { pixel: Vector2; radius: number }): number {
    const tones = RING.map(([right, down]) =>
      toneAt(picture, x + OUTSIDE * right * radius, y + OUTSIDE * down * radius),
    );
    return tones.filter((tone) => this.shades.distance(tone) > UNLIKE / 2).length / RING.length;
  }

  /** The share of a disc that looks like the ball, from 0 to 1. */
  match(picture: Picture, [x, y]: Vector2, radius: number): number {
    let sum = 0;
    for (let at = 0; at < POINTS; at++) {
      const point = DISC[at] as Vector2;
      const column = Math.floor(x + point[0] * radius);
      const row = Math.floor(y + point[1] * radius);
      if (column < 0 || row < 0 || column >= picture.width || row >= picture.height) continue;
      const seen = toneOfPixel(picture, row * picture.width + column);
      const own = this.#tones[at] as Tone;
      const squared = (seen[0] - own[0]) ** 2 + 2 * ((seen[1] - own[1]) ** 2 + (seen[2] - own[2]) ** 2);
      sum += Math.max(0, 1 - squared / UNLIKE ** 2);
      // Most discs are nothing like it, and the spiral's first points show that.
      if (at === POINTS / 2 && sum < 1) return 0;
    }
    return sum / POINTS;
  }
}
