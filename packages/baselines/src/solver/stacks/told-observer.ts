import type { Random, Scene } from "@hvcr/schemas";
import { withUncertainty } from "@hvcr/stacks";
import { memoize } from "../memoize.js";
import type { SolverQuery } from "../solver-query.js";
import { answerStack, type StackAnswer } from "./answer-stack.js";
import { imagineFalls } from "./imagine-falls.js";

/**
 * An observer who sees nothing, but is told a stack's scene once, with a viewer's uncertainty, and simulates what it was
 * told. It is no ceiling, since it reads the scene. The solver's distance from it is what seeing costs.
 */
export function toldObserver(scene: Scene, noise: Random): (query: SolverQuery) => Promise<StackAnswer> {
  const scenes = [withUncertainty(scene, noise)];
  const falls = memoize((without: string[]) => imagineFalls({ scenes, without }));
  return (query) => answerStack(query, { fits: scenes }, falls);
}
