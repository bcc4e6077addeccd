// The checks on the shape of the code that `deno lint` cannot make, and on the lint rules themselves.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import plugin from "../scripts/lint_plugin.ts";
import { ROOT } from "./support/cli.ts";

function rulesBrokenBy(path, source) {
  return Deno.lint.runPlugin(plugin, path, source).map(({ id }) => id);
}

Deno.test("the core may use only what is exact and pure", () => {
  const forbidden = [
    "Math.sin(1)",
    "Math.random()",
    "Math['cos'](1)",
    "const { hypot } = Math",
    "2 ** 3",
    "Date.now()",
    "performance.now()",
    "setTimeout(f)",
    "Deno.args",
    "document.title",
    "a.localeCompare(b)",
    "n.toLocaleString()",
  ];
  for (const source of forbidden) {
    assert.deepEqual(rulesBrokenBy("/app/core/game/x.ts", source), ["breakout/pure-core"], source);
    assert.deepEqual(rulesBrokenBy("/app/component/x.ts", source), [], source);
  }
  assert.deepEqual(rulesBrokenBy("/app/core/x.ts", "Math.sqrt(Math.imul(a.window, 2) % 3)"), []);
});

Deno.test("the layers import only the core", () => {
  const cases = [
    ["/app/core/x.ts", "lit", 1],
    ["/app/core/x.ts", "../cli/files.ts", 1],
    ["/app/cli/x.ts", "../component/host.ts", 1],
    ["/app/component/x.ts", "../cli/files.ts", 1],
    ["/app/component/x.ts", "../core/data.ts", 0],
  ];
  for (const [path, from, faults] of cases) {
    assert.equal(rulesBrokenBy(path, `import "${from}";`).length, faults, `${path} ${from}`);
  }
});

Deno.test("no module imports itself by way of others, not even for types", () => {
  const done = new Set();
  function visit(path, trail) {
    assert.ok(!trail.includes(path), `cycle: ${[...trail.slice(trail.indexOf(path)), path].join(" → ")}`);
    if (done.has(path)) return;
    for (
      const [, from] of Deno.readTextFileSync(join(ROOT, path)).matchAll(
        /^(?:import|export|\}) [^;]*?"(\.[^"]+\.ts)";/gm,
      )
    ) {
      visit(join(dirname(path), from), [...trail, path]);
    }
    done.add(path);
  }
  for (const entry of ["mod.ts", "cli.ts", "core/testing.ts", "component/define.ts"]) visit(entry, []);
  assert.ok(done.has(join("core/game/tick.ts")));
});
