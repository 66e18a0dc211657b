import { checkOptions, oneOf } from "../check-options.js";
import { evaluate } from "../expression/evaluate.js";
import type { Expression } from "../expression/expression.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import { decode, restrict, type Setting } from "../model/variable.js";
import { minimalSets } from "../search/minimal-sets.js";
import type { Definition, Witness } from "./decision.js";
import { hpOriginal, hpUpdated } from "./halpern-pearl.js";
import { hpModified } from "./hp-modified.js";
import { actualRank, atypical, rankedAtMost, typicalExcept, withNormality } from "./normality.js";
import { requiring, type Situation, type SituationOptions, situationOf } from "./situation.js";

const DEFINITIONS = {
  "hp-original-normal": hpOriginal,
  "hp-updated-normal": hpUpdated,
  "hp-modified-normal": hpModified,
};
type GradedDefinition = keyof typeof DEFINITIONS;

export interface GradedOptions<D extends Domains = Domains> extends SituationOptions<D> {
  /** Default: `"hp-updated-normal"`. */
  definition?: GradedDefinition;
}

export interface GradedWitness extends Witness {
  /** The variables that differ from their `typical` value in the witness's world. */
  atypical: string[];
  /** That world's place in the model's `ranking`, from 0, if the model has one. */
  worldRank?: number;
}

export interface GradedCause<D extends Domains = Domains> {
  cause: Assignment<D>;
  /** One more than the number of causes with strictly more normal witnesses. Incomparable causes can share a rank. */
  rank: number;
  /** Its most normal witnesses. */
  witnesses: GradedWitness[];
}

/**
 * Halpern and Hitchcock's graded causation: the causes under a definition with normality, those with the most normal
 * witnesses first.
 *
 * @example
 * gradedCauses(pens)[0].cause; // { professorTakes: true }
 */
export function gradedCauses<D extends Domains>(
  model: Model<D>,
  options: GradedOptions<NoInfer<D>> = {},
): GradedCause<D>[] {
  checkOptions(options, ["definition", "effect", "context"]);
  const name = oneOf(
    "definition",
    options.definition ?? "hp-updated-normal",
    Object.keys(DEFINITIONS) as GradedDefinition[],
  );
  const situation = situationOf(model, name, options);
  if (!evaluate(situation.effect, situation.actual)) return [];
  const causes = Array.from(withNormality(DEFINITIONS[name]).list(situation), (members) => {
    const cause = restrict(situation.actual, members);
    return { cause: decode(cause) as Assignment<D>, witnesses: bestWitnesses(situation, DEFINITIONS[name], cause) };
  });
  situation.budget.spend(causes.length ** 2);
  type Cause = (typeof causes)[number];
  const atLeast = (one: Cause, other: Cause): boolean =>
    other.witnesses.every((theirs) => one.witnesses.some((ours) => isAsNormal(ours, theirs)));
  return causes
    .map((cause) => ({
      ...cause,
      rank: 1 + causes.filter((other) => atLeast(other, cause) && !atLeast(cause, other)).length,
    }))
    .sort((a, b) => a.rank - b.rank);
}

function bestWitnesses(situation: Situation, { check }: Definition, cause: Setting): GradedWitness[] {
  const witnessWhere = (condition: Expression): Witness | undefined => {
    const { reason } = check(requiring(situation, condition), cause);
    return reason.kind === "witness" ? { alternative: reason.alternative, contingency: reason.contingency } : undefined;
  };
  if (situation.compiled.ranking.length > 0) {
    for (let worldRank = 0; worldRank <= actualRank(situation); worldRank++) {
      const witness = witnessWhere(rankedAtMost(situation, worldRank));
      if (witness) return [{ ...witness, atypical: [], worldRank }];
    }
  }
  const unusual = atypical(situation);
  const best = minimalSets(unusual, [0, unusual.length], situation.budget, (excused) =>
    witnessWhere(typicalExcept(situation, excused)),
  );
  return Array.from(best, ({ set, proof }) => ({ ...proof, atypical: set.map(({ name }) => name) }));
}

function isAsNormal(one: GradedWitness, other: GradedWitness): boolean {
  return (one.worldRank ?? 0) <= (other.worldRank ?? 0) && one.atypical.every((name) => other.atypical.includes(name));
}
