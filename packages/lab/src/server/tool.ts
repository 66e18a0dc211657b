import type { CallToolResult } from "@modelcontextprotocol/server";
import { z } from "zod";

export interface Tool {
  description: string;
  inputSchema: z.ZodObject;
  call(args: Record<string, unknown>): Promise<CallToolResult> | CallToolResult;
}

export type Tools = Record<string, Tool>;

/** An argument that a tool does not know is refused, since it is most likely a misspelt one. */
export function tool<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  call: (args: z.output<z.ZodObject<Shape, z.core.$strict>>) => ReturnType<Tool["call"]>,
): Tool {
  return { description, inputSchema: z.strictObject(shape), call: call as Tool["call"] };
}
