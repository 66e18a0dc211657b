import type { Camera, ObjectId } from "@hvcr/schemas";
import { cross, sort } from "d3-array";
import { type BlockStructure, nameStructure, type StructureName } from "../causes/name-structure.js";
import { chooseSets } from "../questions/choose-sets.js";
import type { SetQuestion } from "../questions/set-questions.js";
import { thingsOf } from "../things.js";
import { targetOf } from "../throws/forecast.js";
import type { Shot } from "../throws/shots.js";
import type { Reliance, Worlds } from "../worlds/worlds.js";
import { findSupports } from "./find-supports.js";
import { findTake } from "./find-take.js";
import type { Volley } from "./propose-volleys.js";
import { allWithout } from "./screen.js";
import type { Stage } from "./stage.js";

/** Without the opener, the striker has its way to the block that it is sent at, or seems to be. */
export interface Threat {
  opener: ObjectId;
  striker: ObjectId;
  target: ObjectId;
}

/** A scene that has passed every check. */
export interface Stack {
  worlds: Worlds;
  camera: Camera;
  /** The blocks that questions may take away. */
  supports: ObjectId[];
  /** A block that has the structure that was wanted. */
  focus: BlockStructure;
  /** In the order of the balls. */
  threats: Threat[];
  sets: SetQuestion[];
}

/** Replays that spare a scene the cost of the rest, if it fails them. */
const GLANCE = 3;

/** A reason to reject a scene, unless one of some things to rely on passes a test. */
type Need = [reason: string, choices: Reliance[][]];

/**
 * Judges a whole scene afresh, with new noise. Nothing that the screening found is taken on trust.
 * @param main The volley that is to give it the structure.
 */
export function acceptStack(
  volleys: readonly Volley[],
  main: Volley,
  wanted: StructureName,
  stage: Stage,
): Stack | undefined {
  const { layout, random } = stage;
  const shots = volleys.flatMap((volley) => volley.shots);
  const take = findTake(shots, stage);
  if (!take) return undefined;
  const { worlds, camera } = take;
  const ballOf = (shot: Shot): ObjectId => worlds.balls[shots.indexOf(shot)] as ObjectId;
  const threatsOf = (volley: Volley): Threat[] =>
    volley.threats.map(({ opener, striker }) => ({
      opener: ballOf(opener),
      striker: ballOf(striker),
      target: targetOf(striker, layout).id,
    }));
  const threats = volleys.flatMap(threatsOf);
  // A question is always asked of the last of these, so a volley that hides only a feint goes first.
  const isReal = (volley: Volley): number => Number(volley.threats.some(({ striker }) => !striker.feintOf));
  const openers = sort(volleys, isReal)
    .map((volley) => threatsOf(volley).map(({ opener }) => opener))
    .filter((balls) => balls.length > 0);

  const without = (removals: ObjectId[][]): Reliance[][] => removals.map((gone) => allWithout(worlds, ...gone));
  const [first = [], second = []] = openers;
  const needs: Need[] = [
    ["a hidden blow is not steady", without((openers.at(-1) ?? []).map((ball) => [ball]))],
    // A fluke in the video would not recur in an imagined world, which would then seem to differ for no reason.
    ["the video's own outcome is not steady", without([[]])],
  ];
  if (second.length > 0) needs.push(["two hidden blows are not steady together", without(cross(first, second))]);
  const meets = (test: (reliances: Reliance[]) => boolean): boolean =>
    needs.every(([reason, choices]) => choices.some(test) || stage.reject(reason));
  const glance = (reliances: Reliance[]): boolean => worlds.lookSteady(reliances, GLANCE);
  const isSound = (reliances: Reliance[]): boolean => worlds.areSound(reliances);

  // The cheapest tests come first.
  if (!meets(glance)) return undefined;
  if (!meets((reliances) => worlds.holdInSecondEngine(reliances))) return undefined;
  const untouched = worlds.whole(thingsOf(worlds.balls));
  if (worlds.blocks.some((block) => untouched.displacement(block) > 0))
    return stage.reject("a build does not stand still");

  const own = main.shots.map(ballOf);
  const named = worlds.blocks
    .flatMap((block) => nameStructure(worlds, block) ?? [])
    .filter(
      ({ name, balls, reliances }) => name === wanted && balls.every((ball) => own.includes(ball)) && glance(reliances),
    );
  if (named.length === 0) return stage.reject("no block keeps the structure");
  if (!meets(isSound)) return undefined;
  const isAside = ({ block }: BlockStructure): boolean => threats.every(({ target }) => target !== block);
  const focus = sort(random.fork("focus").shuffle(named), isAside).find(({ reliances }) => isSound(reliances));
  if (!focus) return stage.reject("a structure is not steady");

  const supports = findSupports(worlds, openers.flat(), stage);
  const sets = chooseSets(worlds, { openers, supports }, isSound, random.fork("sets"));
  return sets ? { worlds, camera, supports, focus, threats, sets } : stage.reject("too few set questions are sound");
}
