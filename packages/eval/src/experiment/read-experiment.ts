import { basename, dirname, isAbsolute, join, parse, resolve } from "node:path";
import { readText } from "@hvcr/files";
import { documentParser, InputError } from "@hvcr/schemas";
import { parseDocument } from "yaml";
import schema from "../../schemas/experiment.schema.json" with { type: "json" };
import { groupBy } from "../group-by.js";
import type { ConditionEntry, ConditionFields, DatasetEntry, ExperimentFile, ModelEntry } from "./experiment-file.js";

type Named<T> = T & { name: string };

/** An experiment's file, with its short forms written out and its paths leading from the working folder. */
export interface Experiment {
  out: string;
  datasets: Named<DatasetEntry>[];
  models: Named<ModelEntry>[];
  conditions: ConditionEntry[];
  defaults: ConditionFields;
  repeats: number;
  budget?: number;
}

const MAX_MEGABYTES = 1;
const parseExperimentFile = documentParser<ExperimentFile>(schema);

/** Reads and checks an experiment's YAML or JSON. */
export async function readExperiment(file: string): Promise<Experiment> {
  const written = parseExperimentFile(parseYaml(await readText(file, MAX_MEGABYTES), file), file);
  const located = (path: string): string => (isAbsolute(path) ? path : join(dirname(file), path));
  const withPaths = <T extends ConditionFields>(fields: T): T => ({
    ...fields,
    ...(fields.prompt && { prompt: located(fields.prompt) }),
    ...(fields.examples && { examples: located(fields.examples) }),
  });
  const datasets = written.datasets.map((entry) => {
    const fields = typeof entry === "string" ? { path: entry } : entry;
    return { name: basename(resolve(located(fields.path))), ...fields, path: located(fields.path) };
  });
  const models = written.models.map((entry) => {
    const fields = typeof entry === "string" ? { model: entry } : entry;
    const isModule = !/^[\w-]{2,}:/.test(fields.model) && /\.[cm]?[jt]s$/.test(fields.model);
    const model = isModule ? located(fields.model) : fields.model;
    return { name: isModule ? basename(model) : model, ...fields, model };
  });
  const conditions = (written.conditions ?? [{ name: "default" }]).map(withPaths);
  for (const [list, entries] of Object.entries({ datasets, models, conditions }))
    checkNames(entries, `${file}: ${list}`);
  const { out = join("results", parse(file).name), defaults = {}, repeats = 1, budget } = written;
  return { out: located(out), datasets, models, conditions, defaults: withPaths(defaults), repeats, budget };
}

/** A name as a folder's, on any system. */
export function folderName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_+.-]+/gu, "-")
    .replace(/^[.-]+|[.-]+$/g, "");
}

function checkNames(entries: readonly { name: string }[], list: string): void {
  for (const [folder, [first, second]] of groupBy(entries, ({ name }) => folderName(name))) {
    if (folder === "") throw new InputError(`${list}: the name "${first?.name}" needs a letter or a digit`);
    if (second) {
      throw new InputError(
        `${list}: "${first?.name}" and "${second.name}" would share a folder. Give one another name.`,
      );
    }
  }
}

/**
 * A field left blank counts as absent, except a budget, whose absence could be dear. `given` may be written as on the
 * command line, and a name may be a number.
 */
function parseYaml(text: string, file: string): unknown {
  // These come with text that is pasted from a web page, and cannot be seen.
  if (/(?:^ *|:)\u00a0/m.test(text)) throw new InputError(`${file} has no-break spaces where YAML needs plain ones`);
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), { merge: true });
  const reviver = (key: unknown, value: unknown): unknown => {
    if (key === "budget") return value;
    if (key === "given" && typeof value === "string") return value.split(",").map((name) => name.trim());
    return key === "name" && typeof value === "number" ? String(value) : (value ?? undefined);
  };
  try {
    if (document.errors[0]) throw document.errors[0];
    return document.toJS({ reviver });
  } catch (error) {
    throw new InputError(`${file} cannot be read: ${(error as Error).message.split("\n")[0]?.replace(/:$/, "")}`);
  }
}
