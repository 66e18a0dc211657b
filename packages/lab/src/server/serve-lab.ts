import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { InputError } from "@hvcr/schemas";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import manifest from "../../package.json" with { type: "json" };
import type { Lab } from "../lab.js";
import { type AgentOptions, agentTools } from "./agent-tools.js";
import { hostTools } from "./host-tools.js";
import { sharedTools } from "./shared-tools.js";

export interface ServerOptions extends AgentOptions {
  /** Offers a trainer's tools in place of an agent's. Never let a model call them. */
  host?: boolean;
}

/** Gives a function that makes the lab's MCP server, as the SDK's transports take one. All that it makes share one state. */
export function labServer(lab: Lab, { host = false, ...options }: ServerOptions = {}): () => McpServer {
  const tools = { ...sharedTools(lab, options.onRecord), ...(host ? hostTools(lab) : agentTools(lab, options)) };
  return () => {
    const server = new McpServer({ name: "hvcr", version: manifest.version });
    for (const [name, { call, ...about }] of Object.entries(tools)) {
      server.registerTool(name, about, async (args) => {
        try {
          return await call(args);
        } catch (error) {
          if (host || error instanceof InputError) throw error;
          // A search's own message can describe its scene.
          console.error(error);
          throw new Error("the lab failed, and has written why to its standard error; try again, or open another");
        }
      });
    }
    return server;
  };
}

/** Serves the lab on standard input and output, until the input ends or the parent process does. */
export async function serveLab(lab: Lab, options: ServerOptions = {}): Promise<void> {
  const connection = serveStdio(labServer(lab, options));
  await Promise.race([once(process.stdin, "end"), once(process.stdin, "close"), orphaned()]);
  await connection.close();
}

/** A trainer's forked workers hold the input open after the trainer itself has died. */
async function orphaned(): Promise<void> {
  const parent = process.ppid;
  while (process.ppid === parent) await setTimeout(500, undefined, { ref: false });
}
