/** The end of a command's help, for `addHelpText("after", …)`. */
export function examples(...commands: string[]): string {
  return [`\nExample${commands.length > 1 ? "s" : ""}:`, ...commands].join("\n  ");
}
