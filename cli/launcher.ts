// The package's `breakout` command. npm starts it under Node, and it hands over to Deno.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

const MISSING = `error: the breakout command runs on Deno 2, which is not installed.
Get it with "npm install --save-dev deno", or with "npm install --global deno", or from https://deno.com`;

function findDeno(): string[] {
  if ("Deno" in globalThis) return [process.execPath];
  try {
    // On Windows, npm's own `deno` on PATH is a batch file, which cannot be spawned.
    return [process.execPath, createRequire(import.meta.url).resolve("deno/bin.cjs")];
  } catch {
    return ["deno"];
  }
}

const [program, ...before] = findDeno();
const command = fileURLToPath(new URL("cli.js", import.meta.url));
const flags = ["run", "--no-config", "--allow-read", "--allow-write", "--allow-net", "--allow-env", "--allow-run"];
const child = spawn(program, [...before, ...flags, command, ...process.argv.slice(2)], { stdio: "inherit" });

for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
child.on("exit", (code) => process.exit(code ?? 1));
child.on("error", (error: NodeJS.ErrnoException) => {
  console.error(error.code === "ENOENT" ? MISSING : `error: cannot start Deno: ${error.message}`);
  process.exit(2);
});
