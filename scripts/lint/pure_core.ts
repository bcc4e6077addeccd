// Keeps the core pure, and exact in every engine.
import { projectPath } from "./project_path.ts";

/** What ECMAScript specifies to the last bit. */
const EXACT_MATH = new Set("sqrt abs min max floor ceil round trunc sign imul fround".split(" "));

const IMPURE_GLOBALS = new Set(
  ("Deno process window self globalThis document navigator localStorage sessionStorage console Date Temporal Intl " +
    "performance crypto fetch setTimeout setInterval queueMicrotask requestAnimationFrame eval Function WeakRef")
    .split(" "),
);

function isPropertyName(node: Deno.lint.Identifier): boolean {
  const { parent } = node;
  if (parent.type === "MemberExpression") return parent.property === node && !parent.computed;
  return "key" in parent && parent.key === node && !("shorthand" in parent && parent.shorthand);
}

export const PURE_CORE: Deno.lint.Rule = {
  create(context): Deno.lint.LintVisitor {
    if (!projectPath(context.filename).startsWith("core/")) return {};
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
};
