import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addressSpaceMessage } from "./address-space.js";
import { annotationsCommand } from "./commands/annotations.js";
import { auditCommand } from "./commands/audit.js";
import { causeCommand } from "./commands/cause.js";
import { evalCommand } from "./commands/eval.js";
import { exportCommand } from "./commands/export.js";
import { generateCommand } from "./commands/generate.js";
import { importCommand } from "./commands/import.js";
import { mergeCommand } from "./commands/merge.js";
import { packCommand } from "./commands/pack.js";
import { renderCommand } from "./commands/render.js";
import { reportCommand } from "./commands/report.js";
import { runCommand } from "./commands/run.js";
import { scoreCommand } from "./commands/score.js";
import { serveCommand } from "./commands/serve.js";
import { studioCommand } from "./commands/studio.js";
import { studyCommand } from "./commands/study.js";
import { verifyCommand } from "./commands/verify.js";
import { workerCommand } from "./commands/worker.js";
import { examples } from "./output/examples.js";

/** Each imports the packages that do its work only when it runs, so that --help is quick. */
const COMMANDS = [
  generateCommand,
  verifyCommand,
  renderCommand,
  importCommand,
  evalCommand,
  runCommand,
  scoreCommand,
  reportCommand,
  auditCommand,
  exportCommand,
  serveCommand,
  causeCommand,
  packCommand,
  annotationsCommand,
  studioCommand,
  studyCommand,
  workerCommand,
  mergeCommand,
];

/** Errors of these classes are faults in the program, so their stack is worth showing. */
const PROGRAM_FAULTS = [TypeError, RangeError, ReferenceError];

/** The whole command, as Commander's tree of subcommands and options. */
export const program = new Command("hvcr")
  .description("Test whether video models reason about causes as people do.")
  .version(manifest.version)
  .addHelpText(
    "after",
    examples(
      "hvcr generate --preset circuits --count 2 --out data",
      "hvcr eval data --model baseline:lookup --out run",
    ),
  );
for (const command of COMMANDS) program.addCommand(command);

/** Runs `hvcr` with a `process.argv`. A failure prints one message and sets the exit status. */
export async function main(argv: readonly string[]): Promise<void> {
  if (!process.stdout.listeners("error").includes(ignoreClosedPipe)) process.stdout.on("error", ignoreClosedPipe);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const limited = addressSpaceMessage(error);
    if (!limited && PROGRAM_FAULTS.some((fault) => error instanceof fault)) throw error;
    console.error(`error: ${limited ?? error.message}`);
    process.exitCode = 1;
  }
}

/** A reader such as `head` may stop reading before we stop writing. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}
