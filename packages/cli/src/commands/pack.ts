import { Command } from "commander";
import { packCheckCommand } from "./pack-check.js";
import { packInitCommand } from "./pack-init.js";

export const packCommand = new Command("pack")
  .summary("start or check a pack of your own scenarios")
  .description("Start or check a pack, which is a module of your own scenarios.")
  .addCommand(packInitCommand)
  .addCommand(packCheckCommand);
