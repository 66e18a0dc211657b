import { test } from "vitest";
import { checkSimulatedAnswers, familiesIn } from "./check-simulated-answers.js";

test.for([...familiesIn("table"), ...familiesIn("room")])(
  "$name: each simulated answer is the known one, and each twin world follows from the physics",
  checkSimulatedAnswers,
);
