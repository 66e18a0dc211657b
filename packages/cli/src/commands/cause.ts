import type { Assignment, Model } from "@hvcr/causal-model";
import { Command, InvalidArgumentError, Option } from "commander";
import type { Search } from "../cause-listing.js";
import { nameList, wholeNumber } from "../options/parsers.js";
import { jsonOption } from "../options/shared.js";
import { examples } from "../output/examples.js";
import { printResult } from "../output/text.js";

interface Flags {
  definition?: string[];
  effect?: string;
  alternative?: Assignment;
  foil?: string;
  maxCauses?: number;
  explanations?: boolean;
  diagram?: "graph" | "neuron" | "twin";
  format: "dot" | "mermaid";
  do?: Assignment[];
  maxSteps?: number;
  json?: boolean;
}

/** A model of 100,000 variables takes about 10 MB. */
const MAX_MEGABYTES = 50;

const LISTING_FLAGS = ["definition", "alternative", "foil", "maxCauses"];

export const causeCommand = new Command("cause")
  .summary("find the actual causes in a causal model")
  .description(
    "List the actual causes of a causal model's effect under each definition, and answer any queries in its file. " +
      "It can also list explanations, or print the model as a diagram.",
  )
  .addHelpText(
    "after",
    examples(
      "hvcr cause model.json --definition but-for,hp-modified",
      "hvcr cause model.json --do throws=0 --format mermaid",
    ),
  )
  .argument("<model>", "a causal model, as a JSON file")
  .option("--definition <names>", "use only these definitions of actual causation, separated by commas", nameList)
  .option("--effect <expression>", "ask about this effect, in place of the model's own")
  .option(
    "--alternative <X=x,…>",
    'compare each named variable only with this other value of it, as in "two doses rather than one"',
    events,
  )
  .option("--foil <expression>", "ask what caused the effect rather than this other outcome")
  .option("--max-causes <n>", "list only the n smallest causes under each definition", wholeNumber(1, 1e9))
  .addOption(
    new Option(
      "--explanations",
      "list Halpern and Pearl's explanations with their goodness, in place of causes",
    ).conflicts(LISTING_FLAGS),
  )
  .addOption(
    new Option("--diagram <kind>", "print the causal graph, a neuron diagram or a twin network, in place of causes")
      .choices(["graph", "neuron", "twin"])
      .conflicts([...LISTING_FLAGS, "effect", "explanations"]),
  )
  .addOption(
    new Option("--format <language>", "the language of the diagram").choices(["dot", "mermaid"]).default("dot"),
  )
  .addOption(
    new Option(
      "--do <X=x,…>",
      "draw a twin network with a world in which these variables are forced; repeat it for more worlds",
    )
      .argParser((text, earlier: Assignment[] = []) => [...earlier, events(text)])
      .implies({ diagram: "twin" }),
  )
  .option("--max-steps <n>", "give up on a search after this many steps (default: 20000000)", wholeNumber(1, 1e15))
  .addOption(jsonOption())
  .action(async (file: string, flags: Flags) => {
    const [{ parseModel }, { withSolver }, { readJson }] = await Promise.all([
      import("@hvcr/causal-model"),
      import("@hvcr/causal-model/solver"),
      import("@hvcr/files"),
    ]);
    const model = parseModel(await readJson(file, MAX_MEGABYTES), file);
    if (flags.diagram) return printDiagram(model, flags);
    if (flags.explanations) return printExplanations(model, flags);
    const search: Search = (call) =>
      withSolver((options) => call({ ...options, effect: flags.effect }), flags.maxSteps);
    const unknown = await printCauses(model, search, flags);
    if (unknown.length > 0) {
      throw new Error(
        `${file}: no answer within the budget for ${unknown.join(", ")}. Raise --max-steps, or ask for less with --definition or --max-causes.`,
      );
    }
  });

/** Returns the columns whose search ran out of budget. */
async function printCauses(model: Model, search: Search, flags: Flags): Promise<string[]> {
  const [{ answerQueries, supportedDefinitions }, { listCauses }, { describeCauses }] = await Promise.all([
    import("@hvcr/causal-model"),
    import("../cause-listing.js"),
    import("../output/cause-table.js"),
  ]);
  const { effect = model.document.effect, alternative, foil, json } = flags;
  const wantsListing = LISTING_FLAGS.some((flag) => flag in flags);
  const answers = wantsListing ? [] : await search((options) => answerQueries(model, options));
  const sentences = answers.map(({ explanation }) => explanation);
  if (answers.length > 0 && (json || effect === undefined)) {
    printResult(json, answers, sentences.join("\n"));
    return [];
  }
  const definitions = flags.definition ?? supportedDefinitions(model, { effect, alternative, foil });
  const listing = await listCauses(model, definitions, search, flags);
  const contrasts = Object.entries(alternative ?? {}).map(([name, value]) => `, comparing ${name} with ${value}`);
  const text = [
    `Causes of ${effect}${foil === undefined ? "" : ` rather than ${foil}`}${contrasts.join("")}`,
    describeCauses(listing),
    ...(answers.length > 0 ? ["", "Queries", ...sentences] : []),
  ];
  printResult(json, listing, text.join("\n"));
  return Object.keys(listing.unknown);
}

async function printExplanations(
  model: Model,
  { effect = model.document.effect, maxSteps, json }: Flags,
): Promise<void> {
  const [{ explanations }, { describeExplanations }] = await Promise.all([
    import("@hvcr/causal-model"),
    import("../output/cause-table.js"),
  ]);
  const found = explanations(model, { effect, maxSteps, minGoodness: 0 });
  printResult(json, found, `Explanations of ${effect}\n${describeExplanations(found)}`);
}

async function printDiagram(model: Model, flags: Flags): Promise<void> {
  const { causalGraph, neuronDiagram, toDot, toMermaid, twinNetwork } = await import("@hvcr/causal-model");
  const drawable =
    flags.diagram === "twin"
      ? twinNetwork(model, flags.do)
      : flags.diagram === "neuron"
        ? neuronDiagram(model)
        : causalGraph(model);
  printResult(flags.json, drawable, flags.format === "dot" ? toDot(drawable) : toMermaid(drawable));
}

function events(text: string, earlier: Assignment = {}): Assignment {
  const entries = text.split(",").map((event) => {
    const [, name, value = ""] = /^\s*([^=\s]+)\s*==?\s*(\S.*?)\s*$/.exec(event) ?? [];
    if (!name) throw new InvalidArgumentError("Write it as X=0, or X=0,Y=1.");
    return [name, /^(-?\d+|true|false)$/.test(value) ? JSON.parse(value) : value];
  });
  return { ...earlier, ...Object.fromEntries(entries) };
}
