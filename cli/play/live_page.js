// The script of `play`'s page: it follows the level files, and shows what is wrong with them.

const POLL_MILLISECONDS = 300;

const game = document.querySelector("breakout-game");
const [failure, practice, findings] = ["failure", "practice", "findings"].map((id) => document.getElementById(id));
/** The fingerprints of the last levels that could be played. */
let known = [];
let editionId = "";

function elementWith(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

function showFindings(list) {
  findings.hidden = list.length === 0;
  findings.querySelector("summary").textContent = list.length === 1 ? "1 warning" : `${list.length} warnings`;
  findings.querySelector("ul").replaceChildren(
    ...list.map(({ place, message, hint }) =>
      elementWith("li", elementWith("b", place), ` ${message}`, elementWith("i", hint))
    ),
  );
}

/** Any level but the first is practice. */
async function startAt(level) {
  // The game that this replaces was not given up by its player, so its score must not be sent.
  const { scores } = game;
  game.scores = null;
  await game.updateComplete;
  game.quit();
  Object.assign(game, { scores, mode: "campaign", level: level > 1 ? level : null });
  practice.hidden = level === 1;
  practice.querySelector("span").textContent = `Practising level ${level}`;
  game.start();
}

function follow({ id, urls, levels, findings, failure: cause }) {
  editionId = id;
  showFindings(findings);
  failure.textContent = cause ?? "";
  game.hidden = Boolean(cause);
  if (cause) return;
  const isInOtherMode = game.phase !== "menu" && game.state.mode !== "campaign";
  // The mode is remembered for each level set, so a new set would forget it.
  if (isInOtherMode) game.mode = game.state.mode;
  game.levels = urls;
  if (levels.length === 0) return;
  const isNew = known.length > 0 && known.join() !== levels.join();
  const changed = levels.findIndex((level, index) => level !== known[index]);
  known = levels;
  if (isNew && !isInOtherMode) startAt(changed < 0 ? levels.length : changed + 1);
}

// It polls, since a browser allows only six open connections to a server among all its tabs.
async function poll() {
  const response = await fetch(`edition?known=${editionId}`).catch(() => undefined);
  if (response?.status === 200) follow(await response.json());
}

async function keepPolling() {
  await poll().catch(console.warn);
  setTimeout(keepPolling, POLL_MILLISECONDS);
}

practice.querySelector("button").onclick = () => {
  game.focus();
  startAt(1);
};
game.focus();
follow(JSON.parse(document.getElementById("edition").textContent));
keepPolling();
// The timers of a tab that has long been hidden run only once a minute.
document.addEventListener("visibilitychange", poll);
