import { LAYERS } from "./layers.ts";
import { PURE_CORE } from "./pure_core.ts";

const plugin: Deno.lint.Plugin = { name: "breakout", rules: { "pure-core": PURE_CORE, "layers": LAYERS } };

export default plugin;
