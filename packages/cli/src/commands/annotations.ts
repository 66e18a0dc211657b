import type { BuildOptions, Examination } from "@hvcr/real-video-annotations";
import { Command, InvalidArgumentError, Option } from "commander";
import { ffmpegOption, jsonOption } from "../options/shared.js";
import { examples } from "../output/examples.js";
import { withProgress } from "../output/progress.js";
import { counted, printResult, rightOptions } from "../output/text.js";

const checkCommand = new Command("check")
  .summary("find the problems in annotations")
  .description("Check a folder of annotations against their clips, and report each problem by its file and field.")
  .addHelpText("after", examples("hvcr annotations check clips --questions"))
  .argument("<dir>", "the folder of annotations and clips")
  .option("--questions", "also print each question with its answer")
  .addOption(ffmpegOption())
  .addOption(jsonOption())
  .action(
    async (dir: string, { questions, ffmpeg, json }: { questions?: boolean; ffmpeg?: string; json?: boolean }) => {
      const [{ checkAnnotations, formatDiagnostic }, { checkFfmpeg }] = await Promise.all([
        import("@hvcr/real-video-annotations"),
        import("@hvcr/video"),
      ]);
      await checkFfmpeg(ffmpeg);
      const asked: Record<string, Examination["questions"]> = {};
      const onExamined = (file: string, examination: Examination): void => {
        if (questions) asked[file] = examination.questions.toSorted((a, b) => a.type.localeCompare(b.type));
      };
      const summary = await withProgress("annotations", (onProgress) =>
        checkAnnotations(dir, { ffmpeg, onExamined, onProgress }),
      );
      const { annotations, problems, review, drafts, others } = summary;
      const unfinished = new Set(drafts.map(({ file }) => file)).size;
      const lines = [
        ...Object.entries(asked).flatMap(([file, list]) => [
          file,
          ...list.map(
            (question) =>
              `  ${question.type}, about "${question.about}"\n    ${question.question}\n    ${rightOptions(question)} [${question.basis}]`,
          ),
        ]),
        ...others.map(describeOther),
        ...drafts.map((diagnostic) => `draft: ${formatDiagnostic(diagnostic)}`),
        ...review.map((diagnostic) => `for review: ${formatDiagnostic(diagnostic)}`),
        ...problems.map(formatDiagnostic),
        `${counted(annotations, "annotation")}, ${counted(problems.length, "problem")}, ${counted(review.length, "override")} for review.`,
        ...(unfinished > 0 ? [`A build will leave out ${counted(unfinished, "unfinished draft")}.`] : []),
      ];
      printResult(
        json,
        { ok: problems.length === 0, ...summary, ...(questions && { questions: asked }) },
        lines.join("\n"),
      );
      if (problems.length > 0) process.exitCode = 1;
    },
  );

const buildCommand = new Command("build")
  .summary("build a dataset from annotations")
  .description(
    "Build a dataset from a folder of annotations and clips. An earlier build in the same folder is replaced, and " +
      "its curation is kept.",
  )
  .addHelpText("after", examples("hvcr annotations build clips --trim --out real"))
  .argument("<dir>", "the folder of annotations and clips")
  .requiredOption("--out <dir>", "the folder to write the dataset into")
  .option("--trim", "cut each clip down to its annotated window and a margin, and shift the times to match")
  .addOption(
    new Option("--margin <seconds>", "how much to keep on each side of the window; it implies --trim (default: 1)")
      .argParser(seconds)
      .implies({ trim: true }),
  )
  .addOption(ffmpegOption())
  .addOption(jsonOption())
  .action(async (dir: string, { out, json, ...options }: BuildOptions & { out: string; json?: boolean }) => {
    const [{ buildAnnotations, formatDiagnostic }, { checkFfmpeg }] = await Promise.all([
      import("@hvcr/real-video-annotations"),
      import("@hvcr/video"),
    ]);
    await checkFfmpeg(options.ffmpeg);
    const summary = await withProgress("clips", (onProgress) => buildAnnotations(dir, out, { ...options, onProgress }));
    for (const file of summary.others) console.error(describeOther(file));
    for (const file of summary.leftOut) console.error(`left out: ${file} is an unfinished draft`);
    for (const diagnostic of summary.review) console.error(`for review: ${formatDiagnostic(diagnostic)}`);
    printResult(
      json,
      { out, ...summary },
      `${counted(summary.items, "clip")} and ${counted(summary.questions, "question")} are in ${out}.`,
    );
  });

export const annotationsCommand = new Command("annotations")
  .summary("make a dataset from annotated real video")
  .description("Check annotations of real video, or build a dataset from them.")
  .addCommand(checkCommand)
  .addCommand(buildCommand);

function describeOther(file: string): string {
  return `passed over: ${file} is not an annotation`;
}

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds, such as 1.5.");
}
