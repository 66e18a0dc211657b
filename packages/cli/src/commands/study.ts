import { resolve } from "node:path";
import type { RunningStudy, StudyOptions } from "@hvcr/studio";
import { Command, Option } from "commander";
import { nameList, wholeNumber } from "../options/parsers.js";
import { serveUntilStopped, withServeOptions } from "../options/serve.js";
import { describeStudy } from "../output/study-tables.js";
import { counted, printResult, table } from "../output/text.js";

interface Flags extends Partial<StudyOptions> {
  results?: boolean;
  withdraw?: string;
  json?: boolean;
}

/** Past this, attention flags and people drop out. */
const LONG_MINUTES = 20;

export const studyCommand = withServeOptions(
  new Command("study")
    .description("run the paper's human study; starting it again continues it")
    .argument("<dir>", "the dataset")
    .option("--out <dir>", "the study's folder (default: the dataset's name with -study, beside it)")
    .option("--results", "print the results so far and each participant's status, and start no server")
    .addOption(new Option("--withdraw <id>", "delete a participant and their answers").conflicts("results"))
    .option("--minutes <n>", "share the study among people, in parts of about this length", wholeNumber(4, 600))
    .option("--seed <seed>", "chooses the videos and their order (default: 0)")
    .option("--split <names>", "default: synthetic, if there is any", nameList)
    .option("--scenario <ids>", "default: all", nameList)
    .option("--setting <names>", "default: basic; on contrast data, all", nameList)
    .option("--completion-code <code>", "shown to those who finish (default: a random one)")
    .option("--consent <file>", "your own consent form, as plain text"),
  4871,
).action(async (dir: string, flags: Flags) => {
  const { out = `${resolve(dir)}-study`, results, withdraw, json, consent, ...options } = flags;
  const [{ startStudy, studyResults, withdrawParticipant }, { readText }] = await Promise.all([
    import("@hvcr/studio"),
    import("@hvcr/files"),
  ]);
  if (results) {
    const found = await studyResults(dir, out);
    const { judgmentNotes, judgmentTables } = await import("@hvcr/eval/score");
    const judged = judgmentTables(found).map(({ title, header, rows }) => `${title}\n${table([header, ...rows])}`);
    return printResult(json, found, [...judged, ...judgmentNotes(found), describeStudy(found)].join("\n\n"));
  }
  if (withdraw !== undefined) {
    const id = withdraw.trim();
    const answers = await withdrawParticipant(dir, out, id);
    return printResult(json, { id, answers }, `Deleted ${id} and ${counted(answers, "answer")} from ${out}.`);
  }
  const server = await startStudy(dir, { ...options, out, consent: consent && (await readText(consent, 1)) });
  const lines = [
    `The study is at ${server.url}`,
    describeLength(server),
    `For Prolific, add /?PROLIFIC_PID={{%PROLIFIC_PID%}} to its public address. The completion code is ${server.completionCode}.`,
    `Answers go to ${out}. Ctrl+C stops it.`,
  ];
  await serveUntilStopped(server, lines.join("\n"), json);
});

function describeLength({ parts, minutes, peopleToCover }: RunningStudy): string {
  return [
    parts > 1
      ? `Each person takes one of ${parts} parts, of about ${minutes} minutes.`
      : `It takes about ${minutes} minutes.`,
    ...(peopleToCover > 1 ? [`Every ${peopleToCover} people who finish cover all the questions.`] : []),
    ...(parts === 1 && minutes > LONG_MINUTES ? ["To share it among people, add --minutes 15."] : []),
  ].join(" ");
}
