import { checkOptions, oneOf } from "../check-options.js";
import { ModelError } from "../errors.js";
import { evaluate } from "../expression/evaluate.js";
import { type Condition, readCondition } from "../model/holds.js";
import type { Assignment, Domains, Model } from "../model/model.js";
import { CAUSE_DEFINITIONS, type CauseDefinition } from "../model/model-document.js";
import { codeIn, decode, encode, restrict, type Setting } from "../model/variable.js";
import { bochman } from "./bochman.js";
import { butFor } from "./but-for.js";
import { bv } from "./bv.js";
import { cness } from "./cness.js";
import { dbv } from "./dbv.js";
import { CONTRASTS, type Contrast, type Definition, type FailedCondition } from "./decision.js";
import { hpOriginal, hpUpdated } from "./halpern-pearl.js";
import { hitchcock, hitchcockActive } from "./hitchcock.js";
import { hpModified } from "./hp-modified.js";
import { hpModifiedPart } from "./hp-modified-part.js";
import { ness } from "./ness.js";
import { ordersWorlds, withNormality } from "./normality.js";
import { effectItself, type Situation, type SituationOptions, situationOf } from "./situation.js";

const DEFINITIONS: Record<CauseDefinition, Definition> = {
  "but-for": butFor,
  "hp-original": hpOriginal,
  "hp-original-normal": withNormality(hpOriginal),
  "hp-updated": hpUpdated,
  "hp-updated-normal": withNormality(hpUpdated),
  "hp-modified": hpModified,
  "hp-modified-normal": withNormality(hpModified),
  "hp-modified-part": hpModifiedPart,
  "hp-modified-part-normal": withNormality(hpModifiedPart),
  hitchcock,
  "hitchcock-active": hitchcockActive,
  ness,
  cness,
  bv,
  dbv,
  bochman,
};

export interface CauseOptions<D extends Domains = Domains> extends SituationOptions<D> {
  /** Default: `"hp-modified"`. */
  definition?: CauseDefinition;
  /** What the cause is compared with: `{ doses: 1 }` asks about two doses rather than one. Default: any other value. */
  alternative?: Assignment<D>;
  /** What the effect is compared with, which must hold in its place. Default: just that the effect fails. */
  foil?: Condition<D>;
  /** Lets an effect about one variable have that variable as its cause, as Halpern and Pearl do. Default: false. */
  reflexive?: boolean;
}

/** The definition that the options name and the situation to apply it to, or an error that says why it cannot be. */
export function resolveDefinition<D extends Domains>(
  model: Model<D>,
  options: CauseOptions<D>,
): { name: CauseDefinition; definition: Definition; situation: Situation } {
  checkOptions(options, ["definition", "effect", "context", "alternative", "foil", "reflexive"]);
  const name = oneOf("definition", options.definition ?? "hp-modified", CAUSE_DEFINITIONS);
  const situation = withContrasts(situationOf(model, name, options), options);
  const unmet = unmetRequirement(name, situation, options);
  if (unmet) throw new ModelError(`${name} does not apply: ${unmet}`);
  return { name, definition: DEFINITIONS[name], situation };
}

/** The definitions that have what they need. Those with normality count only when the model orders its worlds. */
export function supportedDefinitions<D extends Domains>(
  model: Model<D>,
  options: Omit<CauseOptions<NoInfer<D>>, "definition"> = {},
): CauseDefinition[] {
  checkOptions(options, ["effect", "context", "alternative", "foil", "reflexive"]);
  return CAUSE_DEFINITIONS.filter((name) => {
    const situation = situationOf(model, name, options);
    return (
      !unmetRequirement(name, situation, options) && (!name.endsWith("-normal") || ordersWorlds(situation.compiled))
    );
  });
}

/** What every definition asks first: the cause and the effect occur, and the cause is neither background nor the effect. */
export function failedPrecondition(situation: Situation, cause: Setting): FailedCondition | undefined {
  const { actual, effect } = situation;
  const absent = [...cause.keys()].filter((variable) => codeIn(actual, variable) !== cause.get(variable));
  if (absent.length > 0) return { kind: "cause-absent", actual: decode(restrict(actual, absent)) };
  if (!evaluate(effect, actual)) return { kind: "effect-absent" };
  const itself = effectItself(situation);
  if (itself && cause.has(itself)) return { kind: "effect-itself", variable: itself.name };
  const given = [...cause.keys()].find(({ background }) => background);
  return given && { kind: "background", variable: given.name };
}

function unmetRequirement(
  name: CauseDefinition,
  situation: Situation,
  options: Partial<Record<Contrast, unknown>>,
): string | undefined {
  const { takes = [], unmetRequirement: own } = DEFINITIONS[name];
  const unusable = CONTRASTS.find((contrast) => options[contrast] !== undefined && !takes.includes(contrast));
  return unusable ? `it takes no ${unusable}` : own?.(situation);
}

function withContrasts<D extends Domains>(situation: Situation, options: CauseOptions<D>): Situation {
  const { compiled, actual } = situation;
  const alternative =
    options.alternative === undefined ? undefined : encode(compiled, options.alternative, "alternative");
  const admissible = options.foil === undefined ? undefined : readCondition(compiled, options.foil, "foil");
  for (const [variable, code] of alternative ?? []) {
    if (code === codeIn(actual, variable))
      throw new ModelError(`alternative: that is the actual value of ${variable.name}`);
  }
  if (admissible && evaluate(admissible, actual)) throw new ModelError("foil: it holds in the actual world");
  return { ...situation, alternative, admissible, reflexive: options.reflexive };
}
