import { booleanModel, collides, definePack, defineScenario, moves, onlyCollisions } from "@hvcr/scenario-kit";

/** The striker starts so near that no change to its launch within the search makes it miss. So there is no close call. */
const loneStriker = defineScenario({
  id: "lone-striker",
  roles: ["striker", "target"],
  model: booleanModel({ context: { A: 1 }, equations: { Y: "A" }, effect: "Y == 1", mechanisms: ["Y <- A"] }),
  variables: { A: collides("striker", "target"), Y: moves("target") },
  stage(stage, random) {
    stage.rest("target", [0, 0]);
    stage.strike("striker", "target", { time: random.between(0.62, 0.66), push: 0, speed: 0.6 });
  },
  filters: [onlyCollisions(["striker", "target"])],
  plan: { counterfactual: ["!A"] },
});

export default definePack({ name: "lone-striker", scenarios: [loneStriker] });
