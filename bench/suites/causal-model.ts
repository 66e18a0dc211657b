import { type Assignment, checkCause, type ModelDocument, parseModel, type Solver } from "@hvcr/causal-model";
import { loadSolver } from "@hvcr/causal-model/solver";
import { seeded } from "@hvcr/schemas";
import { election } from "../../packages/causal-model/test/elections.js";
import { cost, medianOf, mediansOf, report, type Suite } from "../measure.js";

interface Case {
  name: string;
  isCause: boolean;
  build(size: number): { document: ModelDocument; cause: Assignment };
}

function booleanModel(equations: Record<string, string>, context: Record<string, number>, top: string): ModelDocument {
  const variables = Object.fromEntries(Object.keys({ ...context, ...equations }).map((name) => [name, [0, 1]]));
  return { variables, equations, context, effect: top };
}

/** Node i has the inputs 2i and 2i+1. `last` is the leaf farthest to the right. */
function orTree(size: number, isOn: (leaf: number, last: number) => boolean): ModelDocument {
  const nodes = Array.from({ length: size }, (_, index) => index + 1);
  const equations = nodes
    .filter((node) => 2 * node < size)
    .map((node) => [`N${node}`, `N${2 * node} | N${2 * node + 1}`]);
  const context = nodes.filter((node) => 2 * node > size).map((node) => [`N${node}`, Number(isOn(node, size))]);
  return booleanModel(Object.fromEntries(equations), Object.fromEntries(context), "N1");
}

/** As `orTree`, with only the last leaf on, but its other half is a backup that the last leaf holds back. */
function preemptedTree(size: number): ModelDocument {
  const tree = orTree(size, (leaf, last) => leaf === last || leaf === (last + 1) / 2);
  return { ...tree, equations: { ...tree.equations, N2: "(N4 | N5) & !N3" } };
}

/** Layers of AND and OR gates in turn. Each gate also takes a random input from the layer below, so parts are shared. */
function faultTree(size: number, backup: boolean): ModelDocument {
  const random = seeded("fault tree");
  const tree = orTree(size, () => true);
  const equations = Object.keys(tree.equations).map((name) => {
    const node = Number(name.slice(1));
    const layer = Math.floor(Math.log2(node));
    const shared = Math.floor(random.between(2 ** (layer + 1), 2 ** (layer + 2) - 1));
    // The rightmost path is all AND, so its leaf is critical.
    const gate = layer % 2 === 0 || node === 2 ** (layer + 1) - 1 ? " & " : " | ";
    return [name, [2 * node, 2 * node + 1, shared].map((input) => `N${input}`).join(gate)];
  });
  return {
    ...tree,
    equations: { ...Object.fromEntries(equations), ...(backup && { N2: "(N4 | N5) & !N3", N1: "N2 | N3" }) },
  };
}

const last = (size: number): Assignment => ({ [`N${size}`]: 1 });
const first = (size: number): Assignment => ({ [`N${(size + 1) / 2}`]: 1 });

const CASES: Case[] = [
  {
    name: "OR tree, but-for cause",
    isCause: true,
    build: (size) => ({ document: orTree(size, (leaf) => leaf === size), cause: last(size) }),
  },
  {
    name: "OR tree, cause that needs a witness",
    isCause: true,
    build: (size) => ({ document: preemptedTree(size), cause: last(size) }),
  },
  {
    name: "OR tree, non-cause",
    isCause: false,
    build: (size) => ({ document: orTree(size, () => true), cause: last(size) }),
  },
  {
    name: "OR tree, all leaves as one cause",
    isCause: true,
    build: (size) => ({ document: orTree(size, () => true), cause: orTree(size, () => true).context }),
  },
  {
    name: "fault tree, but-for cause",
    isCause: true,
    build: (size) => ({ document: faultTree(size, false), cause: last(size) }),
  },
  {
    name: "fault tree, cause that needs a witness",
    isCause: true,
    build: (size) => ({ document: faultTree(size, true), cause: last(size) }),
  },
  {
    name: "fault tree, non-cause",
    isCause: false,
    build: (size) => ({ document: faultTree(size, false), cause: first(size) }),
  },
];

/** The votes for each of three candidates, and whether a vote for the second is part of a cause of the first's win. */
const VOTES: [counts: number[], isPart: boolean][] = [
  [[11, 2, 0], false],
  [[17, 2, 0], false],
  [[60, 30, 11], true],
];

/** Times include reading the model. */
export const suite: Suite = async () => {
  const tree = orTree(8191, () => true);
  const reading = async (): Promise<number> => (await cost(() => parseModel(tree))).cpu;
  report("Reading 4,095 equations, the first time, CPU", await reading(), "ms");
  report("  later times", await medianOf(15, reading), "ms");
  for (const [counts, isPart] of VOTES) {
    const document = election(counts);
    const { cpu } = await cost(() => {
      if (checkCause(parseModel(document), { B0: "b" }, { definition: "hp-modified-part" }).isCause !== isPart)
        throw new Error(`vote of ${counts}: wrong verdict`);
    });
    report(`A losing voter in a vote of ${counts.join(", ")}, hp-modified-part, CPU`, cpu, "ms", { atMost: 1000 });
  }

  const engines: [string, Solver | undefined][] = [
    ["built in", undefined],
    ["solver", await loadSolver()],
  ];
  for (const [engine, solver] of engines) {
    for (const { name, isCause, build } of CASES) {
      const timer = (size: number): (() => Promise<number>) => {
        const { document, cause } = build(size);
        const check = (): void => {
          if (checkCause(parseModel(document), cause, { solver }).isCause !== isCause)
            throw new Error(`${name}: wrong verdict`);
        };
        // Both sizes do the same amount of work in a sample, so that each pays its share of garbage collection.
        const repeats = Math.round(16_384 / size);
        return async () => (await cost(() => Array.from({ length: repeats }, check))).wall / repeats;
      };
      const [large, small] = await mediansOf(7, timer(8191), timer(1023));
      report(`${engine}: ${name}, 8,191 variables`, large, "ms", { atMost: 5000 });
      report("  against 1,023 variables", large / small, "×", { atMost: 15 });
    }
  }
  report("Peak memory of this process", process.resourceUsage().maxRSS / 1024, "MB", { atMost: 1000 });
};
