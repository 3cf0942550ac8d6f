/** A Python editor. This module is heavy, so import it only when an editor is on screen. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { say } from "../core/strings";

type Listeners = { onRun(): void; onEdit?(code: string): void };

export class Editor {
  readonly #view: EditorView;

  /** Takes the place of whatever `parent` holds. */
  constructor(parent: HTMLElement, code: string, signal: AbortSignal, listeners: Listeners) {
    const run = () => {
      listeners.onRun();
      return true;
    };
    parent.replaceChildren();
    this.#view = new EditorView({
      parent,
      doc: code,
      extensions: [
        pythonLanguage,
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        history(),
        indentUnit.of("    "),
        indentOnInput(),
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": say("cell.editor"), tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) listeners.onEdit?.(this.code);
        }),
      ],
    });
    signal.addEventListener("abort", () => this.#view.destroy());
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  set code(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }
}
