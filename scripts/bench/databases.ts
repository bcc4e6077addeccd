import { join } from "node:path";
import { startPostgres } from "../postgres_setup.ts";

/** Gives the rows that `measure` makes on an empty SQLite database and an empty PostgreSQL one, each under its name. */
export async function onEachDatabase(
  measure: (db: string, folder: string) => Promise<string[][]>,
): Promise<string[][]> {
  await using postgres = await startPostgres();
  const folder = await Deno.makeTempDir();
  const rows: string[][] = [];
  try {
    for (
      const [name, db] of [["SQLite", `sqlite:${join(folder, "scores.sqlite")}`], [
        "PostgreSQL",
        await postgres.fresh(),
      ]]
    ) {
      for (const row of await measure(db, folder)) rows.push([name, ...row]);
    }
    return rows;
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
