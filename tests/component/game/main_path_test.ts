import { walkMainPath } from "../../support/main_path.ts";
import { browserTests } from "../../support/page.ts";

const test = browserTests();

test("a game played with the mouse in Chromium is scored, saved and verified", ({ context }) => walkMainPath(context));
