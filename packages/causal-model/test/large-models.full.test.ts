import {
  actualCauses,
  checkCause,
  parseModel,
  responsibility,
  solve,
  supportedDefinitions,
  twinNetwork,
} from "@hvcr/causal-model";
import { withSolver } from "@hvcr/causal-model/solver";
import { expect, test } from "vitest";

const bit = [0, 1];

test("the solver takes over where the built-in search runs out", async () => {
  const voters = Array.from({ length: 101 }, (_, index) => `V${index}`);
  const election = parseModel({
    variables: Object.fromEntries([...voters, "Wins"].map((name) => [name, bit])),
    equations: { Wins: `${voters.join(" + ")} >= 51` },
    context: Object.fromEntries(voters.map((name) => [name, 1])),
    effect: "Wins",
  });
  // The built-in search gets too few steps to finish.
  const options = (search) => (search.solver ? search : { maxSteps: 100 });
  for (const convention of ["ch", "modified"] as const) {
    expect(
      (await withSolver((search) => responsibility(election, { V0: 1 }, { ...options(search), convention }))).degree,
    ).toBe(1 / 51);
  }
});

test("a chain of 10,000 variables overflows no stack", () => {
  const names = Array.from({ length: 10_000 }, (_, index) => `X${index}`);
  const chain = parseModel({
    variables: Object.fromEntries(names.toReversed().map((name) => [name, bit])),
    equations: Object.fromEntries(names.slice(1).map((name, index) => [name, names[index]])),
    context: { X0: 1 },
    effect: "X9999",
  });
  expect(solve(chain, { intervention: { X0: 0 } }).X9999).toBe(0);
  expect(twinNetwork(chain).factual.edges).toHaveLength(9999);
  expect(actualCauses(chain)).toHaveLength(9999);
  for (const definition of supportedDefinitions(chain))
    expect(checkCause(chain, { X0: 1 }, { definition }).isCause, definition).toBe(true);
});
