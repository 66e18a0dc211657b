// The command reference is written from the product. After a change, rewrite it with: npx vitest run test/reference.test.ts -u
import { join } from "node:path";
import { program } from "@hvcr/cli";
import { expect, test } from "vitest";
import { ROOT } from "./support.js";

function helpOf(command): string {
  let help = "";
  command.configureOutput({
    writeOut: (text) => (help += text),
    getOutHelpWidth: () => 100,
    getOutHasColors: () => false,
  });
  command.outputHelp();
  return help.replace(/^ +-h, --help.*\n/m, "");
}

const leavesOf = (command, name: string) =>
  command.commands.length > 0
    ? command.commands.flatMap((each) => leavesOf(each, `${name} ${each.name()}`))
    : [{ name, command, help: helpOf(command) }];
const commands = leavesOf(program, "hvcr");

test("the command reference is the commands' own help", async () => {
  const head = `# Commands

This page holds what \`hvcr COMMAND --help\` prints. Every command prints its result to stdout, and its progress and
warnings to stderr, without colour. With \`--json\`, stdout holds one JSON value and nothing else. When a command fails, it
prints one message and exits with the status 1.
`;
  const sections = commands.map(({ name, help }) => `## ${name}\n\n\`\`\`text\n${help}\`\`\`\n`);
  await expect([head, ...sections].join("\n")).toMatchFileSnapshot(join(ROOT, "docs/reference/commands.md"));
});

test.each(commands)("$name has an example, which uses only its own options", ({ name, command, help }) => {
  const examples = help.split("\n").filter((line) => line.startsWith(`  ${name} `));
  const known = command.options.map(({ long }) => long);
  expect(examples).not.toEqual([]);
  expect(known).toEqual(expect.arrayContaining(examples.join(" ").match(/--[a-z-]+/g) ?? []));
});
