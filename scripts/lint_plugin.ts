// `deno lint` rules that keep the core pure and exact, and the layers apart.

/** What ECMAScript specifies to the last bit. */
const EXACT_MATH = new Set("sqrt abs min max floor ceil round trunc sign imul fround".split(" "));
const IMPURE_GLOBALS = new Set(
  ("Deno process window self globalThis document navigator localStorage sessionStorage console Date Temporal Intl " +
    "performance crypto fetch setTimeout setInterval queueMicrotask requestAnimationFrame eval Function WeakRef")
    .split(" "),
);
const LAYERS = ["core", "component", "cli"];

function layerOf(path: string): string | undefined {
  return path.split(/[\\/]/).findLast((part) => [...LAYERS, "tests", "scripts"].includes(part));
}

function isPropertyName(node: Deno.lint.Identifier): boolean {
  const { parent } = node;
  if (parent.type === "MemberExpression") return parent.property === node && !parent.computed;
  return "key" in parent && parent.key === node && !("shorthand" in parent && parent.shorthand);
}

/** `tests/core/` and the like mirror the layers but are not bound by them. */
function ownLayer(filename: string): string | undefined {
  return /(^|[\\/])tests[\\/](core|component|cli)[\\/]/.test(filename) ? undefined : layerOf(filename);
}

const plugin: Deno.lint.Plugin = {
  name: "breakout",
  rules: {
    "pure-core": {
      create(context): Deno.lint.LintVisitor {
        if (ownLayer(context.filename) !== "core") return {};
        const forbid = (node: Deno.lint.Node, what: string): void =>
          context.report({ node, message: `${what} can differ between engines or runs, so the core must not use it` });
        return {
          Identifier(node): void {
            if (isPropertyName(node)) {
              if (/^(toLocale|localeCompare)/.test(node.name)) forbid(node, node.name);
            } else if (IMPURE_GLOBALS.has(node.name)) forbid(node, node.name);
            else if (node.name === "Math") {
              const { parent } = node;
              const isNamed = parent.type === "MemberExpression" && !parent.computed;
              const member = isNamed && "name" in parent.property ? parent.property.name : "…";
              if (!EXACT_MATH.has(member)) forbid(node, `Math.${member}`);
            }
          },
          BinaryExpression: (node) => void (node.operator === "**" && forbid(node, "**")),
          AssignmentExpression: (node) => void (node.operator === "**=" && forbid(node, "**=")),
          ImportExpression: (node) => forbid(node, "import()"),
        };
      },
    },
    layers: {
      create(context): Deno.lint.LintVisitor {
        const layer = ownLayer(context.filename);
        if (!layer || !LAYERS.includes(layer)) return {};
        function check(node: Deno.lint.Node & { source: { value: string } | null }): void {
          const from = node.source?.value;
          if (!from) return;
          const isAllowed = from.startsWith(".")
            ? [undefined, layer, "core"].includes(layerOf(from))
            : layer !== "core";
          if (!isAllowed) context.report({ node, message: `${layer}/ must not import "${from}"` });
        }
        return { ImportDeclaration: check, ExportNamedDeclaration: check, ExportAllDeclaration: check };
      },
    },
  },
};

export default plugin;
