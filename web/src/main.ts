// The frame of the app: its header, its footer, and the screens between them.

import type { ScreenName } from "./shell/links.ts";
import { Router } from "./shell/router.ts";
import { languageButton, themeButton } from "./shell/settings.ts";
import { button, el, fill } from "./ui/dom.ts";
import { notices } from "./ui/notices.ts";
import { label } from "./ui/words.ts";

const settings = el("div", { class: "settings" }, languageButton(), themeButton());
const tabs = {
  solve: el("a", { href: "#archery" }, label("solve_tab")),
  check: el("a", { href: "#check" }, label("check_tab")),
  field: el("a", { href: "#field" }, label("field_tab")),
  equilibrium: el("a", { href: "#equilibrium" }, label("equilibrium_tab")),
};
const screens = el("div");
const offline = el("span", { id: "offline" });
const licences = new URL("THIRD-PARTY-NOTICES.txt", import.meta.url).href;

function markTab(name: ScreenName): void {
  const current = name === "archery" || name === "tournament" ? tabs.solve : tabs[name];
  current.href = `#${name}`;
  for (const tab of Object.values(tabs)) tab.removeAttribute("aria-current");
  current.setAttribute("aria-current", "page");
}

/** A page that is not served securely has no service worker, and works only online. */
async function prepareForOffline(): Promise<void> {
  // Storing the other screens must not take the line from the first answer.
  while (document.querySelector("[aria-busy]")) await new Promise((resume) => setTimeout(resume, 500));
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  fill(offline, label("offline_ready"));
}

const router = new Router(
  screens,
  {
    archery: async () => (await import("./solve/archery.ts")).archeryScreen(),
    tournament: async () => (await import("./solve/tournament.ts")).tournamentScreen(),
    check: async () => (await import("./check/screen.ts")).checkScreen(),
    field: async () => (await import("./field/screen.ts")).fieldScreen(),
    equilibrium: async () => (await import("./equilibrium/screen.ts")).equilibriumScreen(),
  },
  markTab,
);

document.body.append(
  el(
    "header",
    { class: "masthead" },
    button(label("skip_to_content"), () => router.focusHeading(), { class: "skip" }),
    el("p", { class: "brand", title: label("tagline") }, "outplay"),
    el("nav", { "aria-label": label("screens") }, ...Object.values(tabs)),
    settings,
  ),
  el("main", {}, notices, screens),
  el(
    "footer",
    {},
    el("div", {}, label("privacy"), " ", offline),
    el("a", { href: licences, target: "_blank" }, label("licences")),
  ),
);
// A file that misses its screen would otherwise replace the app in this tab.
for (const type of ["dragover", "drop"] as const) {
  document.addEventListener(
    type,
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
await router.start();
prepareForOffline().catch(() => {});
