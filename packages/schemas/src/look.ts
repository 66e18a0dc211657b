/** The styles in which a scene can be framed and drawn. `@hvcr/renderer` says what each looks like. */
export const LOOK_NAMES = ["studio", "published", "textured", "flat"] as const;
export type LookName = (typeof LOOK_NAMES)[number];
