// themes/: ticks on the written puzzles that are solved.
import "../site";
import { fill, find, findAll } from "../../ui/dom";
import { onProgress } from "../../domain/progress/progress";
import { t } from "../../platform/text";

onProgress(({ solved }) => {
  for (const row of findAll("[data-slug]")) {
    const done = row.classList.toggle("is-done", solved.includes(row.dataset.slug ?? ""));
    fill(find(".state", row), done && ` (${t("progress.solved")})`);
  }
  for (const theme of findAll(".by-theme section")) {
    const n = findAll(".is-done", theme).length;
    fill(find(".solved", theme), n > 0 && t("progress.solved_count", { n }));
  }
});
