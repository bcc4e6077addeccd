// The editor's value: in forms, files, drafts and links.
import assert from "node:assert/strict";
import { formatLink } from "../../../mod.ts";
import { clean, sketch } from "../../core/levels/reading.ts";
import { editorWith, LOGO, openEditor } from "../../support/editor.ts";
import { browserTests } from "../../support/page.ts";

const test = browserTests();

async function reload(page) {
  await page.reload();
  await page.ready();
}

test("it is a form control, with events for edits only and validity from the linter", async ({ open }) => {
  const page = await openEditor(
    open,
    `<form><fieldset>${editorWith('name="level"', "\n    name: A\n    1-\n  ")}</fieldset></form>`,
  );
  const form = () =>
    page.evaluate(
      () => [new FormData(editor.form).get("level"), editor.form.checkValidity(), globalThis.events.splice(0)],
    );
  await page.evaluate(() => {
    globalThis.events = [];
    for (const type of ["input", "change"]) addEventListener(type, () => events.push(type));
  });
  assert.deepEqual(await form(), ["name: A\n1-\n", true, []]);
  await page.use("Plain 2");
  await page.stroke([0, 1]);
  assert.deepEqual(await form(), ["name: A\n12\n", true, ["input", "change"]]);
  await page.use("Text");
  await page.keyboard.type("33");
  await page.keys("Tab");
  assert.deepEqual(await form(), ["name: A\n12\n33", true, ["input", "input", "change"]]);
  await page.evaluate(() => editor.value = "boss: maybe\n1");
  assert.deepEqual(await form(), ["boss: maybe\n1", false, []]);
  assert.match(await page.evaluate(() => editor.validationMessage), /no value for boss/);
  await page.evaluate(() => editor.form.reset());
  assert.deepEqual(await form(), ["name: A\n1-\n", true, []]);
  await page.evaluate(() => editor.parentElement.disabled = true);
  await page.drop("a.txt", "", "99");
  await page.stroke([0, 1]);
  assert.deepEqual([await page.value(), await form()], ["name: A\n1-\n", [null, true, []]]);
});

test("a draft survives a reload, can be discarded, and is only offered once the page's text has changed", async ({ open }) => {
  let served = "11\n";
  const page = await openEditor(open, editorWith('src="a.txt"'), { routes: { "/a.txt": () => new Response(served) } });
  const until = (text) => page.until((text) => editor.value === text, text);
  await until(served);
  await page.use("Plain 2");
  await page.stroke([0, 0]);
  await reload(page);
  await until("21\n");
  served = "333\n";
  await reload(page);
  await until(served);
  await page.use("Restore it");
  await until("21\n");
  await page.use("Discard it");
  await reload(page);
  await until(served);
  assert.deepEqual([await page.shown(".notices"), await page.evaluate(() => localStorage.length)], ["", 0]);
});

test("a link, good or damaged, costs no draft, and two editors keep their own", async ({ open }) => {
  const page = await openEditor(open, editorWith('links name="a"') + editorWith('name="a"'));
  await page.stroke([0, 0]);
  const draft = await page.value();
  await page.goto(`${page.site.url}#breakout=${await formatLink({ levels: clean("22") })}`);
  await page.until(() => editor.value.includes("22"));
  await page.stroke([0, 0]);
  await reload(page);
  await page.until(() => editor.value.includes("12"));
  await page.goBack();
  await page.until((draft) => editor.value === draft, draft);
  await page.goto(`${page.site.url}#breakout=1.abc`);
  await reload(page);
  await page.until(() => /damaged/.test($$(".notices").textContent));
  assert.deepEqual(await page.$$eval("breakout-editor", (all) => all.map(({ value }) => value)), [draft, ""]);
});

test("with storage blocked it works and says so, and a missing file can be tried again", async ({ open }) => {
  let status = 404;
  const page = await openEditor(open, editorWith('src="a.txt"'), {
    routes: { "/a.txt": () => new Response("11", { status }) },
    prepare: () =>
      Object.defineProperty(globalThis, "localStorage", {
        get: () => {
          throw new Error("blocked");
        },
      }),
  });
  await page.until(() => /answered 404/.test($$(".notices").textContent));
  status = 200;
  await page.use("Try again");
  await page.until(() => editor.value === "11");
  await page.stroke([1, 0]);
  await page.until(() => /cannot be kept/.test($$(".notices").textContent));
  assert.equal(await page.value(), "11\n1-");
});

test("files open, another game's only changes by leave, and the text downloads", async ({ open }) => {
  const page = await openEditor(open, editorWith("", "11"));
  await page.drop("a.zip", "", "\0\0\x01PK\0");
  await page.until(() => /Cannot open a.zip/.test($$(".notices").textContent));
  await page.drop("grid.json", "", "[[2,2]]");
  await page.until(() => editor.value === "[[2,2]]");
  await page.stroke([0, 0]);
  assert.equal(await page.value(), "[[2,2]]");
  await page.use("Rewrite it");
  assert.equal(sketch((await page.levels())[0]), "1 2");
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      globalThis.saved = [this.download, await (await fetch(this.href)).text()];
    };
  });
  await page.use("Download");
  assert.deepEqual(await page.until(() => globalThis.saved), ["level.txt", await page.value()]);
});

test("a picture becomes bricks of its colours, in as much detail as is asked for", async ({ open }) => {
  const page = await openEditor(open);
  await page.drop("logo.svg", "image/svg+xml", LOGO);
  await (await page.control("Detail")).focus();
  await page.keys("ArrowRight");
  const [{ columns, cells }] = await page.levels();
  assert.deepEqual([columns, new Set(cells.flat().map((cell) => cell?.color))], [33, new Set([undefined, "#00aa00"])]);
  await page.use("Undo");
  assert.equal(await page.value(), "");
});

test("it never makes its page scroll sideways, in any parent", async ({ open }) => {
  const parents = [
    "",
    "display: flex",
    "display: grid",
    "float: left",
    "display: flex; flex-direction: column; align-items: center",
  ];
  const page = await openEditor(
    open,
    parents.map((style) => `<div style="clear: both; ${style}">${editorWith()}</div>`).join(""),
  );
  for (const width of [320, 700, 1100]) {
    await page.setViewport({ width, height: 700 });
    const widths = await page.$$eval(
      "breakout-editor",
      (all) => [document.documentElement.scrollWidth, ...all.map((one) => one.offsetWidth)],
    );
    assert.deepEqual(widths, new Array(parents.length + 1).fill(width));
  }
});

test("a draft outlasts a page that sets its text late, and further edits, until it is answered", async ({ open }) => {
  const page = await openEditor(open, editorWith("", "11"));
  const visit = async () => {
    await reload(page);
    await page.evaluate(() => editor.value = "22\n");
  };
  await visit();
  await page.stroke([0, 0]);
  await visit();
  await page.stroke([0, 1]);
  await visit();
  const restored = [];
  for (const _ of [1, 2]) {
    await page.use("Restore it");
    restored.push(await page.value());
  }
  assert.deepEqual(restored.sort(), ["12\n", "21\n"]);
});

test("a value that the page hands back late undoes no typing, and typing keeps each line's ending", async ({ open }) => {
  const page = await openEditor(open, editorWith());
  await page.evaluate(() => {
    editor.value = "11\r\n22\n";
    let last;
    editor.oninput = () => {
      const now = editor.value;
      editor.value = last ?? now;
      last = now;
    };
  });
  await page.use("Text");
  await page.keyboard.type("34");
  assert.equal(await page.value(), "11\r\n22\n34");
});
