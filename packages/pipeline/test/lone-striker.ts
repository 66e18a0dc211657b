import { booleanModel, definePack, defineScenario, moves, onlyCollisions } from "@hvcr/scenario-kit";

/** Its effect is that the striker moves. No change to the launch puts that in doubt, so no scene has a close call. */
const loneStriker = defineScenario({
  id: "lone-striker",
  roles: ["striker", "target"],
  model: booleanModel({ context: { A: 1 }, equations: { Y: "A" }, effect: "Y == 1", mechanisms: ["Y <- A"] }),
  variables: { A: moves("striker"), Y: moves("striker") },
  stage(stage, random) {
    stage.rest("target", [0, 0]);
    stage.strike("striker", "target", { time: random.between(1, 1.5), push: 0, speed: 1.3 });
  },
  filters: [onlyCollisions(["striker", "target"])],
  plan: { counterfactual: ["!A"] },
});

export default definePack({ name: "lone-striker", scenarios: [loneStriker] });
