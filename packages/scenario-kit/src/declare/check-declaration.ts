import { COLORS } from "@hvcr/schemas";
import { rulesOf } from "../stage/world-rules.js";
import { checkChoice, checkKeys, repeated } from "./check-keys.js";
import type { Scenario } from "./scenario.js";
import { ScenarioError } from "./scenario-error.js";
import { SCENARIO_SCHEMA } from "./scenario-schema.js";
import { shapeChecker } from "./shape-checker.js";

const checkShape = shapeChecker(SCENARIO_SCHEMA);

/** Checks a declaration against its schema, and then the rules that tie one part of it to another. */
export function checkDeclaration(scenario: Scenario): void {
  const at = `scenario "${scenario.id}"`;
  checkShape(at, scenario);
  const { world = "table", roles, objects = {}, published } = scenario;
  const { settings } = rulesOf(scenario);
  checkKeys(`${at}, scene in the ${world} world`, scenario.scene, settings);
  checkKeys(`${at}, published.scene`, published?.scene, settings);
  for (const [role, object] of Object.entries(objects)) {
    checkChoice(`${at}, objects`, "role", role, roles);
    for (const [, blank] of object?.name?.matchAll(/\{(.*?)\}/g) ?? [])
      checkChoice(`${at}, objects.${role}.name`, "attribute", blank, ["color", "material", "shape"]);
  }
  const fault = roleFault(scenario) ?? contrastFault(scenario) ?? cameraFault(scenario) ?? aimFault(scenario);
  if (fault) throw new ScenarioError(`${at}: ${fault}`);
}

function roleFault({ roles, scenery = {} }: Scenario): string | undefined {
  const twice = repeated([...roles, ...Object.keys(scenery)]);
  if (twice) return `"${twice}" is declared twice`;
  if (roles.length > COLORS.length) return `it has ${roles.length} roles, and there are colours for ${COLORS.length}`;
  if (roles.includes("distractor")) return 'the role "distractor" is kept for the objects that the settings add';
  return undefined;
}

function contrastFault({ roles, contrasts = [] }: Scenario): string | undefined {
  const ids = contrasts.map(({ id }) => id);
  if (ids.includes("standard"))
    return 'no contrast can have the id "standard", which is the variant of the other sibling';
  const twice = repeated(ids);
  if (twice) return `"${twice}" is declared twice`;
  const unclear = contrasts.findIndex((contrast) => "nearMiss" in contrast === "swap" in contrast);
  if (unclear >= 0) return `contrasts[${unclear}] needs either "nearMiss" or "swap"`;
  const stranger = contrasts.flatMap((c) => ("swap" in c ? c.swap : [])).find((role) => !roles.includes(role));
  return stranger && `a contrast swaps "${stranger}", which is not one of its roles`;
}

function cameraFault({ camera = {} }: Scenario): string | undefined {
  const given = ["position", "target", "fov"].filter((key) => key in camera).length;
  if (given === 0 || (given === 3 && Object.keys(camera).length === 3)) return undefined;
  return 'its camera needs all of "position", "target" and "fov", or only "azimuth" and "elevation"';
}

function aimFault(scenario: Scenario): string | undefined {
  if (rulesOf(scenario).canAim) return undefined;
  const parts: Partial<Scenario>[] = [scenario, scenario.published ?? {}, ...(scenario.contrasts ?? [])];
  const aimed = parts
    .flatMap(({ variables = {}, stagings = {} }) => [
      ...Object.entries(variables).flatMap(([name, { prevent, bringAbout }]) => [
        { place: `variables.${name}.prevent`, forcing: prevent },
        { place: `variables.${name}.bringAbout`, forcing: bringAbout },
      ]),
      ...Object.entries(stagings).map(([event, forcing]) => ({ place: `stagings["${event}"]`, forcing })),
    ])
    .find(({ forcing }) => typeof forcing === "object" && forcing.some(({ kind }) => kind === "aim"));
  return aimed && `${aimed.place} has an "aim", which solves for a slide, so it works only on the table`;
}
