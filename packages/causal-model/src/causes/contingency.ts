import { not } from "../expression/expression.js";
import { naturalCode } from "../model/compiled-model.js";
import { codeIn, restrict, type Setting, type Variable } from "../model/variable.js";
import { type Choice, FOLLOW, type Nogood } from "../search/problem.js";
import { first } from "../search/walk.js";
import { contrasts, type Situation, witnessGoal, worldUnder } from "./situation.js";
import { anyChoice, choicesFor, followOrFreeze, search } from "./witness.js";

export interface ContingencyTest {
  variant: "original" | "updated";
  /** Find the witness that sets the fewest other variables to values they do not actually have. */
  fewestChanges?: boolean;
}

/**
 * A witness under the original or updated definition: other values for the cause, and any values for some other
 * variables, such that (a) the effect fails, and (b) with the cause restored the effect cannot be broken.
 * Candidates for (a) are put to (b), and each failure rules out all that would fail the same way.
 */
export function findContingency(
  situation: Situation,
  members: readonly Variable[],
  test: ContingencyTest,
): Setting | undefined {
  const { actual, effect } = situation;
  const cause = restrict(actual, members);
  const goal = witnessGoal(situation);
  const isChange = (variable: Variable, code: number): boolean => code !== codeIn(actual, variable);
  const nogoods: Nogood[] = [];
  const settings = search(situation, {
    goal,
    choices: choicesFor(situation, goal, members, (variable) =>
      cause.has(variable)
        ? [
            ...contrasts(situation, variable),
            ...(situation.alternative?.has(variable) ? [] : [codeIn(actual, variable)]),
          ]
        : anyChoice(situation, variable),
    ),
    nogoods,
    pivot: { setting: cause, effect },
    costs: test.fewestChanges ? (variable, code) => !cause.has(variable) && isChange(variable, code) : undefined,
    // A value that is idle in (a) still binds the variable in (b).
    mattersWhenIdle: test.variant === "original" ? () => true : isChange,
  });
  for (const setting of settings) {
    const nogood = refute(situation, cause, setting, test.variant);
    if (!nogood) return setting;
    nogoods.push(nogood);
  }
  return undefined;
}

/** Looks for a world that breaks (b). Returns the contingencies that allow that same world. */
function refute(
  situation: Situation,
  cause: Setting,
  setting: Setting,
  variant: ContingencyTest["variant"],
): Nogood | undefined {
  const { actual } = situation;
  /** What (b) may do with a variable outside the cause, given what the contingency does with it. */
  const freedom = (variable: Variable, choice: Choice): Choice[] => {
    if (choice === FOLLOW) return followOrFreeze(situation, variable);
    return variant === "original" ? [choice] : [FOLLOW, choice];
  };
  const goal = not(situation.effect);
  const choices = choicesFor(situation, goal, [], (variable) =>
    cause.has(variable) ? [codeIn(actual, variable)] : freedom(variable, setting.get(variable) ?? FOLLOW),
  );
  const counterexample = first(search(situation, { goal, choices }));
  if (!counterexample) return undefined;
  const world = worldUnder(situation, counterexample);
  const nogood = new Map<Variable, Choice[]>();
  for (const variable of choices.keys()) {
    if (cause.has(variable)) continue;
    const natural = naturalCode(variable, world, actual);
    const all = anyChoice(situation, variable);
    const allowing = all.filter((choice) =>
      freedom(variable, choice).some((option) => (option === FOLLOW ? natural : option) === codeIn(world, variable)),
    );
    if (allowing.length < all.length) nogood.set(variable, allowing);
  }
  return nogood;
}
