import type { Dataset, Figure, PublicationOptions } from "@hvcr/dataset";
import type { BlindScores, Cell } from "@hvcr/eval";
import { InputError } from "@hvcr/schemas";
import type { Command } from "commander";
import { counted } from "../output/text.js";
import { repeatable, single } from "./parsers.js";

export const PUBLISHING = "Publishing, for huggingface:";

export interface PublicationFlags extends Pick<PublicationOptions, "title" | "licence" | "url" | "withholdAnswers"> {
  author?: string[];
  citation?: string;
  audit?: string;
  ceiling?: string;
}

/** What the card takes from `hvcr audit --json`. */
interface Audit extends BlindScores {
  questionsHash?: string;
  oneFrame?: Record<string, number>;
}

const SOLVER = "baseline:solver";

export function withPublicationOptions(command: Command): Command {
  return command
    .optionsGroup(PUBLISHING)
    .option("--title <text>", "the dataset's name (default: HVCR)", single())
    .option("--licence <id>", "the licence, by the Hub's identifier for it, such as cc-by-4.0", single())
    .option("--author <name>", "a creator's name; repeat it for each", repeatable)
    .option("--url <url>", "the address at which it will be published", single())
    .option("--citation <file>", "a file with the BibTeX entry for your dataset", single())
    .option(
      "--audit <file>",
      "a file with the output of hvcr audit --json, from which the card states the floor",
      single(),
    )
    .option("--ceiling <run>", `a finished run of ${SOLVER}, from which the card states the ceiling`, single())
    .option("--withhold-answers", "make a private test set: leave out the test part's answers, ground truth and seed");
}

export async function publicationOptions(dataset: Dataset, flags: PublicationFlags): Promise<PublicationOptions> {
  const { readText } = await import("@hvcr/files");
  const { title, licence, url, withholdAnswers, author, citation, audit, ceiling } = flags;
  return {
    ...{ title, licence, url, withholdAnswers },
    authors: author,
    citation: citation && (await readText(citation)),
    floor: audit ? await floorFigures(dataset, audit) : undefined,
    ceiling: ceiling ? await ceilingFigures(dataset, ceiling) : undefined,
  };
}

async function floorFigures(dataset: Dataset, file: string): Promise<Figure[]> {
  const { readJson } = await import("@hvcr/files");
  const audit = (await readJson(file)) as Audit | null;
  if (!audit?.questionsHash || audit.questionsHash !== dataset.manifest.files["questions.jsonl"])
    throw new InputError(`${file} is not an audit of ${dataset.dir}. Make one with hvcr audit --json.`);
  const { blind, blindOnPairs, oneFrame = {} } = audit;
  const lookup = "A look-up by the question's words";
  return [
    // Data that holds only judgments has no accuracy.
    ...(blind ? [{ label: `${lookup}, on all questions`, accuracy: blind.lookup }] : []),
    ...(blindOnPairs ? [{ label: `${lookup}, on pairs`, accuracy: blindOnPairs.lookup }] : []),
    ...Object.entries(oneFrame).map(([frame, accuracy]) => ({
      label: `A learner that sees only the ${frame} frame, on yes/no reasoning pairs (a coin gets 25%)`,
      accuracy,
    })),
  ];
}

async function ceilingFigures(dataset: Dataset, dir: string): Promise<Figure[]> {
  const { readReplies, scoreDataset } = await import("@hvcr/eval/score");
  const replies = await readReplies(dir);
  if (replies.run?.settings.model !== SOLVER) throw new InputError(`${dir} is not a run of ${SOLVER}.`);
  const { overall, byPairKind, outOfScope, errors, missing } = await scoreDataset(dataset, [replies]);
  if (errors + missing > 0) throw new InputError(`The run in ${dir} is incomplete. Run it again to finish it.`);
  if (overall.total === 0)
    throw new InputError(`The run in ${dir} gives no ceiling: its questions are all out of the solver's scope.`);
  const figure = (cell: Cell | undefined, noun: string, note = ""): Figure[] =>
    cell?.total ? [{ label: `${SOLVER}, on ${counted(cell.total, noun)}${note}`, accuracy: cell.accuracy }] : [];
  return [
    ...figure(overall, "question", outOfScope > 0 ? `, with ${outOfScope} more out of its scope` : ""),
    ...figure(byPairKind?.reasoning, "reasoning pair"),
  ];
}
