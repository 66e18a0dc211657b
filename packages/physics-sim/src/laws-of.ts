import type { Scene, World } from "@hvcr/schemas";
import { tableLaws } from "./planar/table-laws.js";
import { roomLaws } from "./room/room-laws.js";
import type { WorldLaws } from "./world-laws.js";

const LAWS: Record<World, WorldLaws> = { table: tableLaws, room: roomLaws };

export function lawsOf({ world }: Scene): WorldLaws {
  return LAWS[world];
}
