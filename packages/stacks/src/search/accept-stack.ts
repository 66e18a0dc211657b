import type { Camera, ObjectId } from "@hvcr/schemas";
import { cross } from "d3-array";
import { type BlockStructure, nameStructure, type StructureName } from "../causes/name-structure.js";
import { chooseSets } from "../questions/choose-sets.js";
import type { SetQuestion } from "../questions/set-questions.js";
import { sceneOf } from "../scene-of.js";
import { thingsOf } from "../things.js";
import { closestCamera } from "../view/cameras.js";
import { readingFault } from "../view/reading-fault.js";
import { type Reliance, Worlds } from "../worlds/worlds.js";
import { findSupports } from "./find-supports.js";
import type { Volley } from "./propose-volleys.js";
import { allWithout } from "./screen.js";
import type { Stage } from "./stage.js";

/** A scene that has passed every check. */
export interface Stack {
  worlds: Worlds;
  camera: Camera;
  /** The blocks that questions may take away. */
  supports: ObjectId[];
  /** A block that has the structure that was wanted. */
  focus: BlockStructure;
  sets: SetQuestion[];
}

/** Replays that spare a scene the cost of the rest, if it fails them. */
const GLANCE = 3;

const NO_DOUBLE = "the two hidden blows are not steady together";

/**
 * Judges a whole scene afresh, with new noise. Nothing that the screening found is taken on trust.
 * @param volleys The first is the one that is to show the structure.
 */
export function acceptStack(volleys: readonly Volley[], wanted: StructureName, stage: Stage): Stack | undefined {
  const { layout, engines, random } = stage;
  const shots = volleys.flatMap((volley) => volley.shots);
  const worlds = new Worlds(sceneOf(layout, shots), {
    engines,
    noise: random.fork("replays"),
    bearing: layout.bearing,
  });
  // A fluke in the video would not recur in an imagined world, which would then seem to differ for no reason.
  if (!worlds.lookSteady(allWithout(worlds), GLANCE)) return stage.reject("the video's own outcome is not steady");
  const openers = volleys
    .map((volley) => volley.openers.map((shot) => worlds.balls[shots.indexOf(shot)] as ObjectId))
    .filter((balls) => balls.length > 0);
  // With two pairs, the headline is the question that frees a blow of each, so the scene must be able to ask it.
  const doubles = cross(openers[0] ?? [], openers[1] ?? []).map((gone) => allWithout(worlds, ...gone));
  const hasDouble = (test: (reliances: Reliance[]) => boolean): boolean => doubles.length === 0 || doubles.some(test);
  if (!hasDouble((each) => worlds.lookSteady(each, GLANCE))) return stage.reject(NO_DOUBLE);
  const camera = closestCamera(worlds.whole(), stage.camera);
  const unreadable = readingFault(worlds.whole(), camera);
  if (unreadable) return stage.reject(unreadable);
  const untouched = worlds.whole(thingsOf(worlds.balls));
  if (worlds.blocks.some((block) => untouched.displacement(block) > 0))
    return stage.reject("a build does not stand still");

  // A top block comes first, so that where a block lies says nothing of its structure.
  const bears = ({ block }: BlockStructure): number => Number(layout.bearing.some(([lower]) => lower === block));
  const own = worlds.balls.slice(0, volleys[0]?.shots.length);
  const focuses = random
    .fork("focus")
    .shuffle(worlds.blocks.flatMap((block) => nameStructure(worlds, block) ?? []))
    .filter(({ name, balls }) => name === wanted && balls.every((ball) => own.includes(ball)))
    .sort((a, b) => bears(a) - bears(b));
  if (focuses.length === 0) return stage.reject("no block keeps the structure");
  const isSound = (reliances: Reliance[]): boolean => worlds.areSound(reliances);
  if (!hasDouble(isSound)) return stage.reject(NO_DOUBLE);
  if (!isSound(allWithout(worlds))) return stage.reject("the video's own outcome is not steady");
  const focus = focuses.find(({ reliances }) => worlds.lookSteady(reliances, GLANCE) && isSound(reliances));
  if (!focus) return stage.reject("a structure is not steady");

  const supports = findSupports(worlds, openers.flat(), stage);
  const sets = chooseSets(worlds, { openers, supports, focus: focus.block }, isSound, random.fork("sets"));
  return sets ? { worlds, camera, supports, focus, sets } : stage.reject("too few set questions are sound");
}
