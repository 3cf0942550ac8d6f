/** Keeps page translators away from the sums and code that Python writes into a page. */

const SYMBOLS = "code, pre, sub, sup, [data-key], .repeated, .lab-sum, [data-figure] > svg";

function mark(within: Element): void {
  for (const part of [within, ...within.querySelectorAll(SYMBOLS)]) {
    if (part.matches(SYMBOLS)) part.setAttribute("translate", "no");
  }
}

export function keepSymbolsUntranslated(): void {
  mark(document.body);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) {
      for (const node of addedNodes) if (node instanceof Element) mark(node);
    }
  }).observe(document.body, { childList: true, subtree: true });
}
