import { expect, test } from "@playwright/test";
import { LABELS, TABLES } from "../src/words/all.ts";

const blanks = (text: string) => new Set(text.match(/\{\w+\}/g));

test("each label has its own name, and the same blanks in both languages", () => {
  expect(TABLES.flatMap(Object.keys).sort()).toEqual(Object.keys(LABELS).sort());
  for (const [name, { en, ko }] of Object.entries(LABELS)) expect(blanks(ko), name).toEqual(blanks(en));
});
