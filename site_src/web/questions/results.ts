/** The latest answer to each question on the page, counted by topic. */

import { find } from "../core/dom";
import { readProgress } from "../core/store/store";
import type { Widget } from "../core/widget";

export function mount(widget: Widget): void {
  const { element } = widget;
  const questions = [...document.querySelectorAll<HTMLElement>("[data-question]")];

  async function update(): Promise<void> {
    const { answers } = await readProgress();
    const latest = questions.flatMap(({ dataset: { question = "", topic } }) =>
      (answers.get(question) ?? []).slice(-1).map(({ correct }) => ({ topic, correct })),
    );
    for (const row of element.querySelectorAll<HTMLElement>("[data-result-topic]")) {
      const answered = latest.filter(({ topic }) => topic === row.dataset.resultTopic);
      const right = answered.filter(({ correct }) => correct).length;
      row.hidden = !answered.length;
      find(row, "[data-score]").textContent = `${right} / ${answered.length}`;
      for (const advice of row.querySelectorAll<HTMLElement>("[data-when]")) {
        advice.hidden = advice.dataset.when !== (right < answered.length ? "missed" : "right");
      }
    }
    find(element, "table").hidden = !latest.length;
    widget.part("no-results").hidden = latest.length > 0;
    const allRight = latest.every(({ correct }) => correct);
    element.querySelector("[data-missed-cards]")?.toggleAttribute("hidden", allRight);
  }

  widget.onProgress(update);
  void update();
}
