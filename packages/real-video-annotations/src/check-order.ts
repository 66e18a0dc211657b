import { parseModel, twinNetwork } from "@hvcr/causal-model";
import type { Annotation } from "./annotation.js";
import type { Diagnostic } from "./diagnostic.js";
import type { BoundModel } from "./read-story.js";

/** Seconds between two events that still pass for one moment. Marks made by eye are good to a few frames. */
const SAME_MOMENT = 0.25;

/** What happens in the model has a time, what does not has none, and the times are those of the structure. */
export function checkOrder(
  { events: written }: Annotation,
  { model, events, structure }: BoundModel,
  times: ReadonlyMap<string, number>,
  problems: Diagnostic[],
): void {
  const { values, edges } = twinNetwork(parseModel(model)).factual;
  // With NaN for a time that is absent, no comparison below finds a fault.
  const timeOf = (role: string): number => (values[role] ? times.get(events.get(role) ?? "") : undefined) ?? Number.NaN;
  const causesOf = (role: string): string[] => {
    const causes = new Set([role]);
    for (const effect of causes)
      for (const { from, to, state } of edges) if (to === effect && state === "active") causes.add(from);
    return [...causes];
  };
  const partners = (role: string, pairs: readonly (readonly [string, string])[] = []): string[] =>
    pairs.filter(([, second]) => second === role).map(([first]) => first);

  for (const [role, key] of events) {
    const fault = (message: string): unknown => problems.push({ field: `events.${key}.time`, message });
    const timed = written[key]?.time !== undefined;
    if (values[role] && !timed) fault("is missing, and this event happens");
    if (!values[role] && timed) fault("must be left empty, since this event does not happen");

    const time = timeOf(role);
    const at = (other: string): string => `"${other}", which is at ${timeOf(other)} s`;
    const cause = causesOf(role).find((other) => timeOf(other) > time);
    const earlier = partners(role, structure?.order).find((other) => timeOf(other) >= time);
    const partner = partners(role, structure?.together).find((other) => Math.abs(timeOf(other) - time) > SAME_MOMENT);
    if (earlier) fault(`must be later than ${at(earlier)}`);
    else if (cause) fault(`must not be earlier than its cause ${at(cause)}`);
    else if (partner) fault(`must be within ${SAME_MOMENT} s of ${at(partner)}`);
  }
}
