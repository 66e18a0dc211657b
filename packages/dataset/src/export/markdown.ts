// Ways to put a user's text into Markdown so that it stays text.

/** Text in a code span is never read as Markdown or HTML. */
export function codeSpan(text: string): string {
  return `\`${text.replaceAll("`", "'").replace(/\s+/g, " ")}\``;
}

/** Text on one line, with Markdown's and HTML's marks escaped. */
export function escaped(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|#!~$]/g, "\\$&");
}

/** A code block that nothing inside it can close. */
export function codeBlock(language: string, text: string): string {
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
