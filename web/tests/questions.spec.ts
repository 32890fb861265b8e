import { type App, expect, LANGS, test } from "./app.ts";
import { best, drop, names, size, text } from "./field.ts";

const choices = (app: App) => app.screen.locator(".choices button");
const setting = (app: App, name: Parameters<App["say"]>[0]) =>
  app.screen.getByRole("textbox", { name: app.say(name), exact: true });

for (const lang of LANGS) {
  test.describe(lang, () => {
    test.use({ lang });

    test("a table with two readings is asked about, and a button settles it", async ({ app }) => {
      await app.open("#field");
      await text(app).fill("Loot,9,2,4\nName,Castle 1,Castle 2,Castle 3\nAl,2,2,2\nBo,0,1,5");
      await expect(choices(app)).toHaveText([/1\.\.3/, /9,2,4/]);
      await expect(best(app)).toBeHidden();
      await app.expectAccessible();
      await choices(app).last().click();
      await expect(setting(app, "field.points")).toHaveValue("9,2,4");
      await expect(best(app)).toBeVisible();
      await expect(choices(app)).toHaveCount(0);
    });
  });
}

test("names and identities are stated, and nobody is dropped on a guess", async ({ app }) => {
  const table = "Year,Handle,Castle 1,Castle 2\n3,al,2,0\n3,bo,1,1\n3,al,0,2";
  await app.open(`#field=${encodeURIComponent(table)}&keep=last`);
  await choices(app).filter({ hasText: "Handle" }).click();
  await expect(size(app)).toContainText("Entries: 2.");
  await setting(app, "field.names").fill("Year");
  await expect(names(app)).toHaveText(["3", "3"]);
});

test("a file's encoding can be stated", async ({ app }) => {
  await app.open("#field");
  await drop(app, { "wide.csv": Buffer.from("Name,Castle 1,Castle 2\nÅsa,0,3\nBo,3,0\n", "utf16le") });
  await expect(app.screen.locator(".notice.bad")).toContainText(app.say("field.encoding"));
  await app.screen.getByText(app.say("more_settings")).click();
  await setting(app, "field.encoding").fill("utf-16le");
  await expect(names(app)).toHaveText(["Åsa", "Bo"]);
});

test("a table of cases in an unclear order is asked about", async ({ app }) => {
  const rings = Array.from({ length: 11 }, (_, ring) => `hits${ring}`);
  await app.open(`#archery=${encodeURIComponent(`n,${rings}\n5,0,0,0,0,0,0,0,1,1,1,2`)}`);
  await choices(app).filter({ hasText: "12..2" }).click();
  await expect(app.screen).toContainText("[0,2,2,0,1,0,0,0,0,0,0]");
});
