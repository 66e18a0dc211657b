import { test } from "vitest";
import { checkSimulatedAnswers, familiesIn } from "./check-simulated-answers.js";

test.for([...familiesIn("table"), ...familiesIn("room")])(
  "$name: each simulated answer and twin world follows from the physics",
  checkSimulatedAnswers,
);
