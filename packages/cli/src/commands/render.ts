import { extname } from "node:path";
import { replaceFile } from "@hvcr/files";
import type { RenderVideoOptions } from "@hvcr/pipeline";
import { DEFAULT_LOOK, LOOK_NAMES } from "@hvcr/renderer/looks";
import type { Trajectory } from "@hvcr/schemas";
import { Command, Option } from "commander";
import { checkReplaceable } from "../check-replaceable.js";
import { ffmpegOption, jsonOption, rendererOption, sizeOption } from "../options/shared.js";
import { examples } from "../output/examples.js";
import { counted, printResult } from "../output/text.js";

interface Flags extends RenderVideoOptions {
  out: string;
  force?: boolean;
  json?: boolean;
}

export const renderCommand = new Command("render")
  .summary("draw one trajectory as a video or a 3D scene")
  .description("Draw one trajectory as an MP4 video, or as an animated glTF scene.")
  .addHelpText("after", examples("hvcr render data/trajectories/ID.json --look textured --out clip.mp4"))
  .argument("<file>", "a file from a dataset's trajectories/, or a simulation file of the paper's published data")
  .requiredOption("--out <file>", "the .mp4 or .glb file to write")
  .addOption(new Option("--look <name>", `the visual style (default: ${DEFAULT_LOOK})`).choices(LOOK_NAMES))
  .addOption(sizeOption())
  .addOption(rendererOption())
  .addOption(ffmpegOption())
  .option("--force", "replace the file if it exists")
  .addOption(jsonOption())
  .action(async (file: string, { out, force, json, ...options }: Flags) => {
    const format = extname(out).toLowerCase();
    if (format !== ".mp4" && format !== ".glb") throw new Error(`${out} must end in .mp4 or .glb`);
    if (format === ".glb" && (options.renderer || options.ffmpeg))
      throw new Error("--renderer and --ffmpeg are for an .mp4, and a .glb holds no pictures");
    checkReplaceable(out, force);
    const [{ readTrajectory }, { cameraFor }] = await Promise.all([import("@hvcr/dataset"), import("@hvcr/renderer")]);
    const stored = await readTrajectory(file);
    const trajectory = options.look ? { ...stored, camera: cameraFor(stored, options.look) } : stored;
    const bytes = await (format === ".glb" ? toGlb : toMp4)(trajectory, options);
    await replaceFile(out, bytes);
    const frames = trajectory.poses.length;
    printResult(json, { out, frames, bytes: bytes.length }, `${counted(frames, "frame")} are in ${out}.`);
  });

async function toGlb(trajectory: Trajectory, options: RenderVideoOptions): Promise<Uint8Array> {
  const { exportGlb } = await import("@hvcr/renderer/gltf");
  return exportGlb(trajectory, options);
}

async function toMp4(trajectory: Trajectory, options: RenderVideoOptions): Promise<Uint8Array> {
  const { renderVideo } = await import("@hvcr/pipeline");
  return renderVideo(trajectory, options);
}
