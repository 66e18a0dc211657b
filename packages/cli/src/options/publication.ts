import type { Floor, LearnerScores } from "@hvcr/baselines";
import type { Dataset, ExportOptions, Figure, PublicationOptions } from "@hvcr/dataset";
import type { BlindAccuracy, BlindScores, Cell } from "@hvcr/eval";
import { InputError, type Question } from "@hvcr/schemas";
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
  rejectedVideos?: string[];
  oneFrame?: Record<string, number>;
  learners?: Floor["learners"];
  rules?: Floor["rules"];
}

type CardFigure = Figure & { onPairs: boolean };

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
    .option(
      "--ceiling <run>",
      `a finished run of ${SOLVER} with the default frames, from which the card states the ceiling`,
      single(),
    )
    .option(
      "--withhold-answers",
      "make a private test set: keep one video of each test scene, and leave out its answers, ground truth and seed",
    );
}

export async function publicationOptions(
  dataset: Dataset,
  flags: PublicationFlags,
  keep: ExportOptions["keep"] = () => true,
): Promise<PublicationOptions> {
  const { readText } = await import("@hvcr/files");
  const { title, licence, url, withholdAnswers, author, citation, audit, ceiling } = flags;
  // A private test set has no pairs, so figures on pairs would not be about it.
  const shown = (figures: CardFigure[]): Figure[] => figures.filter(({ onPairs }) => !(onPairs && withholdAnswers));
  return {
    ...{ title, licence, url, withholdAnswers },
    authors: author,
    citation: citation && (await readText(citation, 1)),
    floor: audit ? shown(await floorFigures(dataset, audit)) : undefined,
    ceiling: ceiling ? shown(await ceilingFigures(dataset, ceiling, keep)) : undefined,
  };
}

async function floorFigures(dataset: Dataset, file: string): Promise<CardFigure[]> {
  const [{ readJson }, { rejectedVideos }] = await Promise.all([import("@hvcr/files"), import("@hvcr/dataset")]);
  const audit = (await readJson(file)) as Audit | null;
  if (!audit?.questionsHash || audit.questionsHash !== dataset.manifest.files["questions.jsonl"])
    throw new InputError(`${file} is not an audit of ${dataset.dir}. Make one with hvcr audit --json.`);
  if (String(audit.rejectedVideos ?? []) !== String([...(await rejectedVideos(dataset))].sort()))
    throw new InputError(`${dataset.dir} has been curated since the audit in ${file}. Make it again.`);
  const { blind, blindOnSets, blindOnPairs, oneFrame = {}, learners = {}, rules = {} } = audit;
  // Data that holds only judgments has no accuracy.
  const lookup = (scores: BlindAccuracy | undefined, on: string): CardFigure[] =>
    scores
      ? [{ label: `A look-up by the question's words, on ${on}`, accuracy: scores.lookup, onPairs: on === "pairs" }]
      : [];
  const frames = Object.entries(learners).filter(([name]) => name.endsWith(" frame"));
  const best = (shortcuts: [string, LearnerScores][], kind: "sets" | "questions", label: string): CardFigure[] =>
    shortcuts
      .flatMap(([name, { [kind]: cell }]) =>
        cell?.total ? { label: `${label} (${name})`, accuracy: cell.accuracy, onPairs: false } : [],
      )
      .sort((a, b) => b.accuracy - a.accuracy)
      .slice(0, 1);
  return [
    ...lookup(blindOnSets, "set questions"),
    ...best(frames, "sets", "The best learner that sees one frame, on set questions"),
    ...best(Object.entries(rules), "sets", "The best rule of thumb, on set questions"),
    ...lookup(blind, "all questions"),
    ...(learners.words
      ? [
          {
            label: "A learner that reads only the words, on yes/no questions",
            accuracy: learners.words.questions?.accuracy,
            onPairs: false,
          },
        ]
      : []),
    // Where there are pairs, these learners answer only those.
    ...(blindOnPairs ? [] : best(frames, "questions", "The best learner that sees one frame, on yes/no questions")),
    ...best(Object.entries(rules), "questions", "The best rule of thumb, on yes/no questions"),
    ...lookup(blindOnPairs, "pairs"),
    ...Object.entries(oneFrame).map(([frame, accuracy]) => ({
      label: `A learner that sees only the ${frame} frame, on yes/no reasoning pairs (a coin gets 25%)`,
      accuracy,
      onPairs: true,
    })),
  ];
}

async function ceilingFigures(
  dataset: Dataset,
  dir: string,
  keep: (question: Question) => boolean,
): Promise<CardFigure[]> {
  const [{ readReplies, scoreCeiling }, { rejectedVideos }] = await Promise.all([
    import("@hvcr/eval/score"),
    import("@hvcr/dataset"),
  ]);
  const rejected = await rejectedVideos(dataset);
  const exported = (await dataset.questions()).filter((question) => keep(question) && !rejected.has(question.videoId));
  const { overall, sets, byPairKind, outOfScope } = await scoreCeiling(dataset, await readReplies(dir), exported);
  const figure = (cell: Cell | undefined, noun: string, note = ""): CardFigure[] => {
    if (!cell?.total) return [];
    const spread = cell.interval
      ? ` (95% interval ${cell.interval.map((bound) => (100 * bound).toFixed(1)).join(" to ")})`
      : "";
    const label = `${SOLVER}, on ${counted(cell.total, noun)}${note}${spread}`;
    return [{ label, accuracy: cell.accuracy, onPairs: cell === byPairKind?.reasoning }];
  };
  return [
    ...figure(sets, "set question"),
    ...figure(overall, "question", outOfScope > 0 ? `, with ${outOfScope} more out of its scope` : ""),
    ...figure(byPairKind?.reasoning, "reasoning pair"),
  ];
}
