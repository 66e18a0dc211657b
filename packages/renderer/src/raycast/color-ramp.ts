import type { Material, Vector3 } from "@hvcr/schemas";
import { Color, MeshStandardMaterial } from "three";
import type { SurfaceMaterial } from "../scene/materials.js";
import { kernels } from "./kernels.js";
import { Table } from "./table.js";

/** Entries for light from 0 to 1. They are spaced by its square root, as the eye is keener in the dark. */
const STEPS = 320;
/** The table ends at 36 times full light, where every colour is nearly white. */
const LAST = 6 * STEPS;
/** The share of light that a matte surface reflects untinted, as in three's standard material. */
const SHEEN = 0.03;

// The constants of Khronos PBR Neutral, which is three's NeutralToneMapping.
const KNEE = 0.76;
const DESATURATION = 0.15;

const ramps = new Map<string, ColorRamp>();

/** A material's sRGB colour under every amount of white light. */
export class ColorRamp {
  private readonly colors = new Int32Array(LAST + 1);
  private readonly table = new Table(this.colors);

  /** Each ramp is worked out once in a thread. */
  static of(material: SurfaceMaterial): ColorRamp {
    const sheen = material instanceof MeshStandardMaterial ? SHEEN * (1 - material.metalness) : 0;
    const color = material.color.clone().addScalar(sheen);
    const name = color.toArray().join();
    const ramp = ramps.get(name) ?? new ColorRamp(color);
    ramps.set(name, ramp);
    return ramp;
  }

  private constructor(color: Color) {
    const lit = new Color();
    for (let step = 0; step <= LAST; step++)
      this.colors[step] = toneMap(lit.copy(color).multiplyScalar((step / STEPS) ** 2)).getHex();
  }

  /** Sets each sample's `color` from its `light`. */
  lookUp(count: number): void {
    kernels.lookUpColors(count, this.table.address(), STEPS, LAST);
  }

  /** 0xRRGGBB */
  under(light: number): number {
    const step = (Math.sqrt(light) * STEPS + 0.5) | 0;
    return this.colors[Math.min(step, LAST)] as number;
  }
}

/** The sRGB levels, from 0 to 255, that a colour shows under some white light. 1 shows a matte surface in its own colour. */
export function shadeOf(color: string, material: Material, light: number): Vector3 {
  const lit = new Color(color).addScalar(material === "rubber" ? SHEEN : 0).multiplyScalar(light);
  return toneMap(lit).convertLinearToSRGB().multiplyScalar(255).toArray() as Vector3;
}

/** Hues stay true, and only highlights turn white. */
function toneMap(color: Color): Color {
  const least = Math.min(color.r, color.g, color.b);
  color.addScalar(least < 0.08 ? 6.25 * least * least - least : -0.04);
  const peak = Math.max(color.r, color.g, color.b);
  if (peak < KNEE) return color;
  const compressed = 1 - (1 - KNEE) ** 2 / (peak + 1 - 2 * KNEE);
  const kept = 1 / (DESATURATION * (peak - compressed) + 1);
  return color.multiplyScalar((kept * compressed) / peak).addScalar((1 - kept) * compressed);
}
