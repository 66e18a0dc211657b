import type { CauseDefinition } from "../model/model-document.js";
import { describeEvents, listed } from "../model/wording.js";
import type { Contrast, Reason, Witness } from "./decision.js";

type Contrasts = Partial<Record<Contrast, unknown>>;

/** A reason as a clause, to follow "X = 1 is (not) a cause of Y == 1:". */
export function describeReason(reason: Reason, definition: CauseDefinition, contrasts: Contrasts = {}): string {
  switch (reason.kind) {
    case "witness":
      return describeWitness(reason);
    case "part":
      return `it belongs to the cause ${describeEvents(reason.whole)}; ${describeWitness(reason)}`;
    case "chain": {
      const chain = listed(reason.chain, " -> ");
      if (definition === "dbv") return `the mechanisms lead from it to the effect along ${chain}`;
      if (!reason.alternative)
        return `along ${chain}, each value is a necessary element of a set sufficient for the next`;
      return `it produces the effect along ${chain}, and ${describeEvents(reason.alternative)} would not${definition === "cness" ? " along any part of that path" : ""}`;
    }
    case "route":
      return `along the route ${listed(reason.route, " -> ")}, ${describeWitness(reason)}`;
    case "derivation":
      if (Object.keys(reason.given).length === 0) return "the rules derive the effect from it alone";
      return `given ${describeEvents(reason.given)}, the rules derive the effect with it and not without it`;
    case "cause-absent":
      return `in fact ${describeEvents(reason.actual)}`;
    case "effect-absent":
      return "the effect does not hold in the actual world";
    case "background":
      return `${reason.variable} is background, which is taken as given`;
    case "effect-itself":
      return `the effect is about ${reason.variable} alone, and nothing causes itself`;
    case "no-witness":
      return noWitness(definition, contrasts);
    case "no-route":
      return `no route from it to the effect is ${definition === "hitchcock" ? "even weakly " : ""}active`;
    case "not-minimal":
      return `it is not minimal, because ${describeEvents(reason.subset)} is enough; ${describeWitness(reason)}`;
    case "no-part":
      return `no minimal set of events whose change ${outcome(definition, contrasts)} contains it`;
    case "conjunction":
      return "this definition takes only single events as causes";
    case "no-chain":
      if (definition === "dbv")
        return "no chain of mechanisms that ran, or that it kept from running, leads to the effect";
      return `no chain of ${definition === "bv" ? "timely " : ""}contributions leads from it to the effect`;
    case "switch": {
      const rival = contrasts.alternative ? "the alternative" : "any other value";
      return `it produces the effect along ${listed(reason.chain, " -> ")}, but so would ${rival}, as with a switch`;
    }
    case "no-derivation":
      return "whichever other actual events are given, the rules never need it to derive the effect";
  }
}

function describeWitness({ alternative, contingency }: Witness): string {
  const held = Object.keys(contingency).length > 0 ? `, holding ${describeEvents(contingency)},` : "";
  return `with ${describeEvents(alternative)} instead${held} the effect fails`;
}

function noWitness(definition: CauseDefinition, contrasts: Contrasts): string {
  const change = contrasts.alternative ? "the change to the alternative never" : "no change to it";
  const claim = `${change} ${outcome(definition, contrasts)}`;
  if (definition === "but-for") return claim;
  if (definition.startsWith("hp-modified")) return `${claim}, whichever other variables keep their actual values`;
  return `${claim}, under any contingency that leaves the effect assured with it`;
}

/** What a witness must do. */
function outcome(definition: CauseDefinition, { foil }: Contrasts): string {
  const where = definition.endsWith("-normal") ? " in a world that is normal enough" : "";
  return `${foil === undefined ? "undoes the effect" : "puts the foil in the effect's place"}${where}`;
}
