import { readAnswer } from "@hvcr/eval";
import { expect, test } from "vitest";

test("a last labelled answer survives a megabyte of anything before it", () => {
  for (const filler of ["A", " ", "A, ", "(", "Answer: ", "\\boxed{", "- A. Yes\n", "so no, "]) {
    const reply = `${filler.repeat(1e6 / filler.length)}\n\nLet me think it over again.\n\nFinal answer: B END`;
    expect(readAnswer(reply, { options: ["Yes", "No"], multiple: false }), filler).toEqual(["B"]);
  }
});
