import { checkDeclaration } from "./check-declaration.js";
import type { RoomScenario, Scenario } from "./scenario.js";

/**
 * Declares a scenario. It checks the declaration's shape; `checkScenario` checks the model against the physics.
 *
 * @example
 * export const hit = defineScenario({
 *   id: "plain-hit",
 *   roles: ["striker", "target"],
 *   model: booleanModel({ context: { X: 1 }, equations: { Y: "X" }, effect: "Y == 1", mechanisms: ["Y <- X"] }),
 *   variables: { X: movesToward("striker", "target"), Y: moves("target") },
 *   stage(stage, random) {
 *     stage.rest("target", [0, 0]);
 *     stage.strike("striker", "target", { time: random.between(1, 2), push: 0, speed: 2 });
 *   },
 *   filters: [onlyCollisions(["striker", "target"])],
 *   plan: { necessary: ["X"] },
 * });
 */
export function defineScenario<const Role extends string>(scenario: RoomScenario<Role>): Scenario<Role>;
export function defineScenario<const Role extends string>(scenario: Scenario<Role>): Scenario<Role>;
export function defineScenario(declared: Scenario | RoomScenario): Scenario {
  // Only the scenario's own staging cares which stage it is given, so the rest of the kit takes both worlds alike.
  const scenario = declared as Scenario;
  checkDeclaration(scenario);
  return scenario;
}
