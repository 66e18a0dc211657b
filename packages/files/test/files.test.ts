import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  checkEmptyFolder,
  liesInside,
  parseJsonLines,
  readJsonLines,
  replaceFile,
  replaceFileSync,
  resolveInside,
} from "@hvcr/files";
import { expect, onTestFinished, test } from "vitest";

function folder() {
  const dir = mkdtempSync(join(tmpdir(), "hvcr-files-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

test.each([replaceFile, replaceFileSync])("a replaced file keeps its permissions and its link: %o", async (replace) => {
  const dir = folder();
  const [file, link] = [join(dir, "new", "file"), join(dir, "link")];
  await replace(file, "one");
  chmodSync(file, 0o600);
  symlinkSync(file, link);
  await replace(link, new Uint8Array([0, 116, 119, 111]).subarray(1));
  expect(readFileSync(file, "utf8")).toBe("two");
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readdirSync(join(dir, "new"))).toEqual(["file"]);
});

test("a path stays inside its folder, also through links and beside a folder of a like name", () => {
  const dir = folder();
  const [data, other] = [join(dir, "data"), join(dir, "data-2")];
  for (const each of [data, other]) mkdirSync(each);
  symlinkSync(other, join(data, "out"));
  symlinkSync(data, join(dir, "alias"));
  expect(resolveInside(data, "new/clip.mp4")).toBe(join(data, "new", "clip.mp4"));
  expect(() => resolveInside(data, "../data-2/clip.mp4")).toThrow("not a plain path");
  expect(() => resolveInside(data, "out/clip.mp4")).toThrow("is a link that leaves");
  expect(liesInside(data, join(other, "clip.mp4"))).toBe(false);
  expect(liesInside(join(dir, "alias"), join(data, "..dots.mp4"))).toBe(true);
});

test("JSON Lines read alike from text and from a file, and a broken line is named", async () => {
  const file = join(folder(), "rows.jsonl");
  const text = '\uFEFF{"a":1}\r\n\r\n{"a":2}\n';
  writeFileSync(file, text);
  const streamed = [];
  for await (const line of readJsonLines(file)) streamed.push(line);
  expect(streamed).toEqual([
    { value: { a: 1 }, source: `${file}, line 1` },
    { value: { a: 2 }, source: `${file}, line 3` },
  ]);
  expect(parseJsonLines(text, file)).toEqual(streamed);
  expect(() => parseJsonLines(`${text}{"a"`, "rows")).toThrow("rows, line 4: not valid JSON");
});

test("a folder is empty though the studio's verdict times are left in it, but not with another hidden file", async () => {
  const dir = folder();
  writeFileSync(join(dir, ".verdict-times.json"), "{}");
  await expect(checkEmptyFolder(dir)).resolves.toBeUndefined();
  writeFileSync(join(dir, ".env"), "");
  await expect(checkEmptyFolder(dir)).rejects.toThrow("such as .env");
});
