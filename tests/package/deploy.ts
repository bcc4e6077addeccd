// The steps and examples of docs/leaderboard.md, from the packed tarball. Run by `deno task test-release`.
import assert from "node:assert/strict";
import { autoplay } from "../../core/bot/autoplay.ts";
import { verifyReplay } from "../../mod.ts";
import { launchChrome } from "../../scripts/browser.ts";
import { findOnPath } from "../../scripts/browser_setup.ts";
import { freePort, startPostgres } from "../../scripts/postgres_setup.ts";
import { run, scratchFolder, startServing } from "../support/cli.ts";
import { examples } from "../support/docs.ts";
import { packInto, playUntilScore, succeed } from "../support/package.ts";
import { delay } from "../support/page.ts";

const PAGE = "docs/leaderboard.md";
const [INSTALL, BACK_UP] = examples(PAGE, "bash");
const [IN_NODE, IN_DENO] = examples(PAGE, "js");
let folder;

/** The machine's own folders and users are left alone. */
function local(text) {
  return text.replace(/\/(srv|var\/lib|etc\/ssl|tmp)\//g, `${folder.root}/$1/`)
    .replace(/useradd .* --home-dir (\S+) .*/, "mkdir -p $1").replace("runuser -u breakout -- ", "");
}

Deno.test.beforeAll(async () => {
  folder = scratchFolder({ "tmp/.keep": "", "etc/ssl/.keep": "" });
  await Deno.rename(await packInto(folder.root), local("/tmp/breakout-game.tgz"));
  await succeed(folder.root, "bash", "-ec", local(INSTALL));
});
Deno.test.afterAll(() => folder[Symbol.dispose]());

/** Starts a program, and waits until it listens. */
async function daemon(port, program, args, options) {
  const child = new Deno.Command(program, { args, stdout: "null", ...options }).spawn();
  let hasEnded = false;
  child.status.then(() => hasEnded = true);
  while (!await Deno.connect({ port }).then((socket) => (socket.close(), true), () => false)) {
    assert.ok(!hasEnded, `${program} has ended`);
    await delay(50);
  }
  return { [Symbol.asyncDispose]: () => (child.kill(), child.status) };
}

function startNginx(port, servedAt) {
  const site = local(examples(PAGE, "nginx")[0]).replace("443", `127.0.0.1:${port}`).replace("8080", servedAt);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  folder.write(
    "nginx.conf",
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${scratch.join(" ")} ${site} }`,
  );
  const nginx = findOnPath(["nginx"]) ?? "/usr/sbin/nginx";
  return daemon(port, nginx, ["-p", folder.root, "-c", "nginx.conf", "-e", "stderr"]);
}

function startService(...more) {
  const [program, ...args] = local(/ExecStart=(.*)/.exec(examples(PAGE, "ini")[0])[1]).replace(" --port 8080", "")
    .split(" ");
  return startServing([...args, ...more], { cwd: local("/var/lib/breakout"), command: [program] });
}

async function post(url, name, seed) {
  const replay = autoplay({ rules: 2, seed }, 10).toReplay();
  const response = await fetch(`${url}scores`, { method: "POST", body: JSON.stringify({ name, replay }) });
  return { status: response.status, ...await response.json() };
}

async function entriesAt(url) {
  return (await (await fetch(`${url}scores`)).json()).boards.flatMap(({ entries }) => entries);
}

Deno.test("a score played through nginx is backed up, and restored with its replay", async () => {
  const [key, certificate] = ["key", "pem"].map((ending) => local(`/etc/ssl/games.${ending}`));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split(" ");
  await succeed(folder.root, "openssl", ...request, "-keyout", key, "-out", certificate);
  await using service = await startService();
  const port = freePort();
  await using _nginx = await startNginx(port, new URL(service.url).port);
  await using browser = await launchChrome();
  const site = `https://127.0.0.1:${port}/breakout/`;
  await (await browser.target().createCDPSession()).send("Security.setIgnoreCertificateErrors", { ignore: true });
  const page = await playUntilScore(browser, site);
  await page.$eval("breakout-game", (game) => game.quit());
  await page.waitForFunction(() => /Number 1/.test(document.querySelector("breakout-game").shadowRoot.textContent));
  assert.equal((await post(service.url, "Mallory", 5)).status, 201);
  // nginx replaces what a client claims to be.
  await run("curl", ["-k", "--noproxy", "*", "-H", "X-Forwarded-For: 10.9.8.7", "-d", "{", `${site}scores`]);

  await succeed(folder.root, "bash", "-ec", local(BACK_UP));
  assert.deepEqual((await entriesAt(service.url)).map(({ name }) => name), ["Player"]);
  await using restored = await startService("--db", "sqlite:restored.sqlite");
  const entries = await entriesAt(restored.url);
  assert.deepEqual(entries.map(({ name }) => name).sort(), ["Mallory", "Player"]);
  for (const { id } of entries) {
    assert.ok(verifyReplay(await (await fetch(`${restored.url}scores/${id}/replay`)).json()).ok);
  }
  service.child.kill();
  assert.equal((await service.child.status).code, 0);
  assert.match(await service.log, / 127\.0\.0\.1 POST \/scores 400: /);
});

async function assertExampleWorks(code, command, env) {
  const port = freePort();
  folder.write("srv/breakout/example.mjs", code.replace("8080", port));
  const options = { cwd: local("/srv/breakout"), env, stderr: "null" };
  await using _server = await daemon(port, command[0], [...command.slice(1), "example.mjs"], options);
  const url = `http://127.0.0.1:${port}/`;
  const { status, position } = await post(url, "Ada", 1);
  assert.deepEqual([status, position, (await post(url, "Eve", 1)).status], [201, 1, 409]);
  assert.deepEqual((await entriesAt(url)).map(({ name }) => name), ["Ada"]);
}

Deno.test("the handler runs in Deno on SQLite, and in Node on a file", async () => {
  await assertExampleWorks(IN_DENO, [Deno.execPath(), "run", "-A"]);
  await assertExampleWorks(IN_NODE, ["node"], { BREAKOUT_DB: "json:scores.json" });
});

Deno.test("PostgreSQL asks for its driver, and with that serves Node and the command", async () => {
  await using postgres = await startPostgres();
  const db = await postgres.fresh();
  await assert.rejects(startService("--db", db), /npm install pg/);
  await succeed(local("/srv/breakout"), "npm", "install", "pg");
  await assertExampleWorks(IN_NODE, ["node"], { BREAKOUT_DB: db });
  await using service = await startService("--db", db);
  assert.deepEqual((await entriesAt(service.url)).map(({ name }) => name), ["Ada"]);
});
