import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../project.ts";

export interface Closable {
  readonly onClose: () => void;
}

export function Refusal({ text }: { readonly text: string | undefined }): VNode | null {
  return text === undefined ? null : (
    <p class="problem error" role="alert">
      {text}
    </p>
  );
}

export function Modal({
  title,
  onClose,
  children,
}: Closable & { readonly title: string; readonly children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const { current } = dialog;
    current?.showModal();
    current?.querySelector("input")?.select();
    // Closing it is what hands the focus back.
    return () => current?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onCancel={onClose}>
      <h2>{title}</h2>
      {children}
      <button type="button" class="quiet shut" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

export interface DialogQuestion {
  readonly title: string;
  readonly note?: string;
  /** Without one, there is nothing to type, and the question is only whether to go on. */
  readonly label?: string;
  readonly value?: string;
  readonly verb: string;
  /** If it fails, the dialog stays open and says why. */
  readonly act: (answer: string) => void | Promise<void>;
}

function QuestionDialog({ question, onClose }: Closable & { readonly question: DialogQuestion }): VNode {
  const { title, note, label, value, verb, act } = question;
  const [refusal, setRefusal] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      await act(box.current?.value.trim() ?? "");
      onClose();
    } catch (thrown) {
      setRefusal(messageOf(thrown));
    }
  };
  return (
    <Modal title={title} onClose={onClose}>
      <form onSubmit={(event) => void submit(event)}>
        {note && <p>{note}</p>}
        {label && (
          <label>
            {label}
            <input ref={box} defaultValue={value} required pattern=".*\S.*" autocomplete="off" />
          </label>
        )}
        <Refusal text={refusal} />
        <div class="buttons">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button class="primary">{verb}</button>
        </div>
      </form>
    </Modal>
  );
}

export interface Choice {
  readonly label: string;
  readonly note?: string;
  readonly act: () => void;
}

export function ChoiceButtons({ choices }: { readonly choices: readonly Choice[] }): VNode {
  return (
    <div class="choices">
      {choices.map(({ label, note, act }) => (
        <button type="button" onClick={act}>
          <b>{label}</b> {note && <small>{note}</small>}
        </button>
      ))}
    </div>
  );
}

export function FileButton({
  label,
  accept,
  onFiles,
}: {
  readonly label: string;
  readonly accept: string;
  readonly onFiles: (files: File[]) => void;
}): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input ref={picker} type="file" hidden multiple accept={accept} onChange={take} />
    </>
  );
}

/** Shows a dialog, or none. */
export type ShowDialog = (dialog: ((onClose: () => void) => VNode) | undefined) => void;

export function useDialog(): [
  dialog: VNode | undefined,
  show: ShowDialog,
  ask: (question: DialogQuestion) => void,
] {
  const [shown, setShown] = useState<{ readonly draw: Parameters<ShowDialog>[0] }>();
  const show: ShowDialog = (draw) => setShown({ draw });
  // A dialog that has opened another must not close that one.
  const close = (): void => setShown((now) => (now === shown ? undefined : now));
  return [
    shown?.draw?.(close),
    show,
    (question) => show((onClose) => <QuestionDialog question={question} onClose={onClose} />),
  ];
}
