// From an empty editor to a link, by mouse, by touch and by keys alone.
import assert from "node:assert/strict";
import axe from "axe-core";
import { pageWith } from "../../../scripts/browser.ts";
import { sketch } from "../../core/levels/reading.ts";
import { DESKTOP, editorWith, LOGO, openEditor, TABLET, withEditor } from "../../support/editor.ts";
import { browserTests, eventually, ONE_BRICK, openTab } from "../../support/page.ts";

const test = browserTests();
const SEALED = "No ball can reach the marked bricks.";

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run("breakout-editor", { resultTypes: ["violations"] }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
}

function untilPlaying(page) {
  return page.until(() => $$("breakout-game")?.phase === "playing" && $$("breakout-game").state.bricksLeft === 2);
}

/** The level is a 2 in a ring of walls, whose floor has been opened. */
async function assertLinkOpens(page, browser) {
  const url = await page.until(() => $$(".notice input")?.value);
  await assertAccessible(page);
  await using profile = await browser.createBrowserContext();
  const friend = await openTab(profile, { realClock: true });
  await friend.visit(url);
  await withEditor(friend);
  const [level] = await eventually(async () => await friend.value() && friend.levels());
  assert.deepEqual([level], await page.levels());
  assert.equal(sketch({ cells: level.cells.slice(0, 3).map((row) => row.slice(0, 4)) }), "= = = - / = 2 = - / = 1 = -");
  await friend.visit(url.replace("#", "game.html#"));
  await friend.until(() => game.state.levelCount === 1 && game.state.bricksLeft === 2);
}

const ROUTES = { routes: { "/game.html": pageWith("<breakout-game links></breakout-game>") } };

for (const [hand, viewport] of [["mouse", DESKTOP], ["touch", TABLET]]) {
  test(`by ${hand}: paint a level, mend a finding, play it and open its link`, async ({ open, browser }) => {
    const page = await openEditor(open, undefined, { viewport, ...ROUTES });
    await assertAccessible(page);
    await page.use("Wall");
    await page.stroke([0, 0], [0, 2], [2, 2], [2, 0], [0, 0]);
    await page.use("Plain 2");
    await page.stroke([1, 1]);
    assert.equal(await page.shown(".verdicts li div"), SEALED);
    await assertAccessible(page);
    await page.use("Open a way in");
    assert.equal(await page.shown(".verdicts li"), "No faults found.");
    await page.use("Play");
    await untilPlaying(page);
    await (await page.$("breakout-editor >>> breakout-game >>> canvas"))[hand === "touch" ? "tap" : "click"]();
    await page.until(() => !$$("breakout-game").state.balls[0].held);
    await assertAccessible(page);
    await page.use("Back to the editor");
    await page.use("Share");
    await assertLinkOpens(page, browser);
  });
}

test("by keys alone: paint a level, mend a finding, play it and open its link", async ({ open, browser }) => {
  const page = await openEditor(open, undefined, ROUTES);
  await page.tabTo("[name=brick]");
  await page.keys(...new Array(5).fill("ArrowRight"));
  await page.tabTo(".board");
  await page.keys("r", "Space", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "Space");
  await page.keys("b", "2", "ArrowUp", "ArrowLeft", "Space");
  assert.equal(await page.shown(".stage [role=status]"), "Row 2, column 2: Plain 2");
  await page.tabTo(".fix");
  await page.keys("Enter", "t");
  await untilPlaying(page);
  await page.keys("Space");
  await page.until(() => !$$("breakout-game").state.balls[0].held);
  await page.keys("t");
  await page.until(() => editor.shadowRoot.activeElement === $$(".board"));
  await page.tabTo("button", "Share");
  await page.keys("Enter");
  await assertLinkOpens(page, browser);
});

test("a trial leaves nothing in storage, and tells the page nothing", async ({ open }) => {
  const page = await openEditor(open, editorWith("", ONE_BRICK));
  await page.use("Play");
  await page.until(() => $$("breakout-game").phase === "playing");
  await page.keys("Space");
  await page.until(() => $$("breakout-game").phase === "over");
  assert.deepEqual(await page.evaluate(() => [Object.keys(localStorage), heard]), [[], []]);
});

test("mirror, fill, erase, pick, resize, undo and redo", async ({ open }) => {
  const page = await openEditor(open, editorWith("", "// mine\n--3--\n-----"));
  await page.use("Mirror");
  await page.stroke([1, 0], [1, 1]);
  assert.equal(await page.value(), "// mine\n--3--\n11-11\n");
  await page.use("Mirror");
  await page.use("Pick up a brick");
  await page.stroke([0, 2]);
  await page.use("Fill");
  await page.stroke([0, 0]);
  await page.mouse.click(...await page.cell(1, 4), { button: "right" });
  await page.fill("Columns", "6");
  await page.use("Brush");
  await page.stroke([2, 5]);
  const painted = "// mine\n333---\n11-1--\n-----3\n";
  assert.equal(await page.value(), painted);
  await page.chord("Control", "z", "z", "z", "z", "z");
  assert.equal(await page.value(), "// mine\n--3--\n-----\n");
  await page.chord("Control", "y", "y", "y", "y", "y");
  assert.equal(await page.value(), painted);
});

test("every header has a control, and a set's levels can be added, ordered and removed", async ({ open }) => {
  const page = await openEditor(open, editorWith("", "11"));
  const typed = {
    "Name": "<b>One</b>",
    "Author": "Ann",
    "Hint": "Go",
    "Ball speed (%)": "999",
    "Capsule chance (%)": "0",
    "Descends every (s)": "2.5",
    "Drifters": "3",
    "Title of the set": "Set",
    "Lives": "5",
  };
  for (const [name, text] of Object.entries(typed)) await page.fill(name, text);
  await (await page.control("World")).select("reef");
  await (await page.control("Boss")).select("golem");
  await page.use("Streak powers");
  const [{ cells: _, ...settings }] = await page.levels();
  assert.deepEqual(settings, {
    name: "<b>One</b>",
    author: "Ann",
    hint: "Go",
    speed: 200,
    dropRate: 0,
    descent: 2.5,
    drifters: 3,
    title: "Set",
    lives: 5,
    theme: "reef",
    boss: true,
    bossKind: "golem",
    streak: true,
    rows: 1,
    columns: 2,
  });
  const names = async () => (await page.levels()).map(({ name }) => name);
  await page.use("Add a level");
  await page.fill("Word", "Hi");
  await page.use("Move earlier");
  await page.use("Duplicate");
  assert.deepEqual(await names(), ["Hi", "Hi", "<b>One</b>"]);
  assert.equal(await page.shown(".verdicts li"), "An earlier level plays the same.");
  await page.use("Remove the level");
  assert.deepEqual([await names(), (await page.levels())[0].lives], [["Hi", "<b>One</b>"], 5]);
});

test("typing changes the grid, a finding leads to its line, and its fix mends the text", async ({ open }) => {
  const page = await openEditor(open, editorWith());
  await page.use("Text");
  await page.keyboard.type("111\n2\n333\nname: B\n44");
  assert.equal(await page.shown(".settings legend"), "Level 2");
  await page.use("Line 2");
  assert.deepEqual(await page.evaluate(() => [$$("textarea").selectionStart, $$("textarea").selectionEnd]), [4, 5]);
  await page.use("Fix");
  await page.stroke([0, 1]);
  await page.keys("Delete");
  assert.equal(await page.evaluate(() => $$("textarea").value), "1-1\n2--\n333\nname: B\n44");
});

test("of a long set the text shows one level, and typing there leaves the others as they were", async ({ open }) => {
  const levels = Array.from({ length: 1000 }, (_, at) => `name: L${at + 1}\r\n11\r\n`);
  const page = await openEditor(open, editorWith('src="set.txt"'), { routes: { "/set.txt": levels.join("") } });
  await page.fill("Level", "700");
  assert.equal(await page.evaluate(() => $$("textarea").value), "name: L700\n11\n");
  await page.use("Text of this level");
  await page.keyboard.type("22");
  assert.equal(await page.value(), levels.with(699, "name: L700\r\n11\r\n22\r\n").join(""));
});

test("the bot's reading tells a gentle level from a hopeless one", async ({ open }) => {
  const page = await openEditor(open, editorWith("", `${ONE_BRICK}\nname: B\ndescent: 0.1s\n9999999`));
  await page.until(() => /^Gentle The bot won 8 of 8/.test($$(".rating").textContent));
  await page.use("Level 2: B");
  await page.until(() => /^Brutal The bot won 0 of 8/.test($$(".rating").textContent));
});

test("a rectangle that is left unfinished, and a picture's slider, never reach another level", async ({ open }) => {
  const text = "name: A\n11\n\nname: B\n223\n";
  const page = await openEditor(open, editorWith("", text));
  await page.tabTo(".board");
  await page.keys("r", "5", "Space", "PageDown", "Tab");
  assert.equal(await page.value(), text);
  await page.drop("a.svg", "image/svg+xml", LOGO);
  await page.control("Detail");
  await page.use("Level 1: A");
  assert.equal(await page.evaluate(() => $$("[type=range]")), null);
});
