import type { Variable } from "../model/variable.js";
import { because, fails } from "./decision.js";
import type { EventTest } from "./single-event.js";

/** Everything that a chain of links connects to an effect. */
export class Chains {
  /** The next variable on a shortest chain to the effect. */
  private readonly next = new Map<Variable, Variable>();

  /** `linksInto` gives the variables linked to one. It may skip those for which `isNew` is false. */
  constructor(
    effect: Variable,
    linksInto: (variable: Variable, isNew: (parent: Variable) => boolean) => Iterable<Variable>,
  ) {
    const reached = new Set([effect]);
    const isNew = (parent: Variable): boolean => !parent.background && !reached.has(parent);
    for (const variable of reached) {
      for (const parent of linksInto(variable, isNew)) {
        if (!isNew(parent)) continue;
        reached.add(parent);
        this.next.set(parent, variable);
      }
    }
  }

  /** Whether a chain leads from `cause` to the effect. */
  connects(cause: Variable): boolean {
    return this.next.has(cause);
  }

  /** The names along the chain from `cause` to the effect. */
  from(cause: Variable): string[] {
    const names: string[] = [];
    for (let link: Variable | undefined = cause; link; link = this.next.get(link)) names.push(link.name);
    return names;
  }

  /** The test of a definition under which to start a chain is to be a cause. */
  asTest(): EventTest {
    return {
      isCause: (cause) => this.connects(cause),
      check: (cause) =>
        this.connects(cause) ? because({ kind: "chain", chain: this.from(cause) }) : fails({ kind: "no-chain" }),
    };
  }
}
