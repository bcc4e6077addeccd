// A real X display with a window manager, for what a headless browser cannot show.
import assert from "node:assert/strict";
import { run } from "./cli.ts";
import { eventually } from "./page.ts";

/** Starts a program that lasts until the end of the `await using` block. */
export function background(command, args, options = {}) {
  const child = new Deno.Command(command, { args, stdout: "null", stderr: "null", ...options }).spawn();
  return Object.assign(child, {
    async [Symbol.asyncDispose]() {
      child.kill();
      await child.status;
    },
  });
}

export async function startDesktop() {
  const stack = new AsyncDisposableStack();
  const server = stack.use(background("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], { stdout: "piped" }));
  const { value } = await server.stdout.getReader().read();
  const env = { DISPLAY: `:${new TextDecoder().decode(value).trim()}` };
  stack.use(background("openbox", [], { env }));
  await eventually(async () => (await run("xdotool", ["get_num_desktops"], { env })).code === 0, "a window manager");
  return {
    env,
    async xdotool(...words) {
      const { code, stdout, stderr } = await run("xdotool", words.map(String), { env });
      assert.equal(code, 0, stderr);
      return stdout.trim();
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
