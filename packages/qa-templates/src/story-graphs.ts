import { type CausalGraph, causalGraph, parseModel, type TwinNetwork, twinNetwork } from "@hvcr/causal-model";
import { capitalized, clauseOf } from "./clause.js";
import { type Assignment, formatEvent } from "./event.js";
import type { Story } from "./story.js";

/** Each counterfactual world that some question imagines, once: the smallest interventions first. */
export function worldsReliedOn(questions: readonly { imagined?: Assignment }[]): Assignment[] {
  const worlds = new Map(
    questions.flatMap(({ imagined }) => (imagined ? [[formatEvent(imagined), imagined] as const] : [])),
  );
  const size = (world: Assignment): number => Object.keys(world).length;
  return [...worlds]
    .sort(([a, one], [b, other]) => size(one) - size(other) || (a < b ? -1 : 1))
    .map(([, world]) => world);
}

/** A story's causal graph and twin network, labelled in its own words. */
export function storyGraphs(
  story: Story,
  worlds: readonly Assignment[],
): { causalGraph: CausalGraph; twinNetwork: TwinNetwork } {
  const model = parseModel(story.model, "model");
  const spoken = model.variables.filter((variable) => Object.hasOwn(story.phrases, variable));
  const labels = Object.fromEntries(
    spoken.map((variable) => [variable, capitalized(clauseOf(story, variable, 1).present)]),
  );
  return { causalGraph: causalGraph(model, { labels }), twinNetwork: twinNetwork(model, worlds, { labels }) };
}
