import { InputError } from "@hvcr/schemas";

/** The least, the most and the default of each number that a caller may choose. */
export const LIMITS = {
  /** Pixels. */
  maxSide: { min: 128, max: 1920, usual: 512 },
  /** By default, as many as the video needs. */
  frames: { min: 0, max: 256, usual: undefined },
  experiments: { min: 0, max: 20, usual: 3 },
  /** Episodes that have been opened and not yet answered. */
  maxOpen: { min: 1, max: 100_000, usual: 1024 },
} as const;

export function checkLimits(values: Partial<Record<keyof typeof LIMITS, number>>): void {
  for (const [name, { min, max }] of Object.entries(LIMITS)) {
    const value = values[name as keyof typeof LIMITS] ?? min;
    if (!Number.isInteger(value) || value < min || value > max)
      throw new InputError(`${name} must be a whole number from ${min} to ${max}`);
  }
}
