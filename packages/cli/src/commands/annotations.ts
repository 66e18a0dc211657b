import type { BuildOptions, Examination } from "@hvcr/real-video-annotations";
import { Command, InvalidArgumentError, Option } from "commander";
import { ffmpegOption, jsonOption } from "../options/shared.js";
import { withProgress } from "../output/progress.js";
import { counted, printResult, rightOptions } from "../output/text.js";

const checkCommand = new Command("check")
  .description("report everything wrong, by file and field")
  .argument("<dir>", "the folder of annotations and clips")
  .option("--questions", "also print each question with its answer")
  .addOption(ffmpegOption())
  .addOption(jsonOption())
  .action(
    async (dir: string, { questions, ffmpeg, json }: { questions?: boolean; ffmpeg?: string; json?: boolean }) => {
      const [{ checkAnnotations, describeRemark }, { checkFfmpeg }] = await Promise.all([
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
        ...drafts.map((remark) => `draft: ${describeRemark(remark)}`),
        ...review.map((remark) => `for review: ${describeRemark(remark)}`),
        ...problems.map(describeRemark),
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
  .description("make a dataset; an earlier build in the same folder is replaced")
  .argument("<dir>", "the folder of annotations and clips")
  .requiredOption("--out <dir>", "the dataset's folder")
  .option("--trim", "cut each clip to its window and a margin, and shift the times")
  .addOption(
    new Option("--margin <seconds>", "kept on each side of the window (default: 1)")
      .argParser(seconds)
      .implies({ trim: true }),
  )
  .addOption(ffmpegOption())
  .addOption(jsonOption())
  .action(async (dir: string, { out, json, ...options }: BuildOptions & { out: string; json?: boolean }) => {
    const [{ buildAnnotations, describeRemark }, { checkFfmpeg }] = await Promise.all([
      import("@hvcr/real-video-annotations"),
      import("@hvcr/video"),
    ]);
    await checkFfmpeg(options.ffmpeg);
    const summary = await withProgress("clips", (onProgress) => buildAnnotations(dir, out, { ...options, onProgress }));
    for (const file of summary.others) console.error(describeOther(file));
    for (const file of summary.leftOut) console.error(`left out: ${file} is an unfinished draft`);
    for (const remark of summary.review) console.error(`for review: ${describeRemark(remark)}`);
    printResult(
      json,
      { out, ...summary },
      `${counted(summary.items, "clip")} and ${counted(summary.questions, "question")} are in ${out}.`,
    );
  });

export const annotationsCommand = new Command("annotations")
  .description("check annotations of real video, and build a dataset from them")
  .addCommand(checkCommand)
  .addCommand(buildCommand);

function describeOther(file: string): string {
  return `passed over: ${file} is not an annotation`;
}

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds, such as 1.5.");
}
