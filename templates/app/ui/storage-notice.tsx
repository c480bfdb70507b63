// Tells why a record is not being saved, and offers the ways out. Each copy that it hands out is a backup.
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { writeBackup } from "../domain/backup/writing";
import type { AnyStore } from "../platform/storage/store";
import { t } from "../platform/text";
import { Button } from "./controls";
import { Dialog } from "./dialog";
import { DownloadOrShare } from "./download-or-share";

type Props = { store: AnyStore };

/** Empty while all is well. That storage is full is told at the top of the window, wherever this stands. */
export function StorageNotice({ store }: Props) {
  const [trouble, setTrouble] = useState(store.trouble);
  useLayoutEffect(() => {
    store.read();
    setTrouble(store.trouble);
    return store.onTrouble(() => setTrouble(store.trouble));
  }, [store]);
  useLayoutEffect(() => (trouble === "full" ? warnOfFull(store) : undefined), [store, trouble]);
  return (
    <div role="status">
      {trouble && trouble !== "full" && (
        <div class="notice" data-storage={trouble} key={trouble}>
          <p>{t(`storage.${trouble}`)}</p>
          {trouble === "blocked" ? <TakeCopy stores={[store]} /> : <Unreadable store={store} />}
        </div>
      )}
    </div>
  );
}

/** The same, for a page that draws nothing else with Preact. */
export function storageNotice(store: AnyStore) {
  const holder = document.createElement("div");
  render(<StorageNotice store={store} />, holder);
  return holder;
}

/** One warning serves all the stores that have found storage full. */
const full = new Set<AnyStore>();
let bar: HTMLElement | undefined;

/** @returns What takes the warning away. */
function warnOfFull(store: AnyStore) {
  full.add(store);
  drawBar();
  const askFirst = (event: Event) => store.endsWithPage && event.preventDefault();
  addEventListener("beforeunload", askFirst);
  return () => {
    removeEventListener("beforeunload", askFirst);
    full.delete(store);
    drawBar();
  };
}

function drawBar() {
  bar ??= document.body.insertBefore(document.createElement("div"), document.body.firstChild);
  bar.className = "storage-bars";
  render(
    full.size > 0 && (
      <div class="notice" role="alert" data-storage="full">
        <p>{t("storage.full")}</p>
        <TakeCopy stores={[...full]} />
      </div>
    ),
    bar,
  );
}

function copyOf(...stores: AnyStore[]) {
  return { name: "loba-copy", json: writeBackup(Object.assign({}, ...stores.map((store) => store.contents()))) };
}

function TakeCopy({ stores }: { stores: AnyStore[] }) {
  const [isOpen, setOpen] = useState(false);
  const hasAny = isOpen && stores.some((store) => store.read());
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("storage.rescue.open")}</Button>
      {isOpen && (
        <Dialog aria-labelledby="rescue" onClose={() => setOpen(false)}>
          <h2 id="rescue">{t("storage.rescue.open")}</h2>
          <p>{t(hasAny ? "storage.rescue.how" : "storage.rescue.nothing")}</p>
          {hasAny && <DownloadOrShare copy={() => copyOf(...stores)} />}
          <Button look="quiet" onClick={() => setOpen(false)}>
            {t("storage.rescue.close")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

function Unreadable({ store }: Props) {
  const [noRoom, setNoRoom] = useState(false);
  // Nothing is deleted before the learner has been handed a copy of it.
  const [handed, setHanded] = useState<string | null>(null);
  const discard = () => (handed === store.text() ? store.discardDamaged() : setHanded(null));
  return (
    <>
      <p>{t("storage.take_copy")}</p>
      <DownloadOrShare copy={() => copyOf(store)} onHanded={() => setHanded(store.text())} />
      {noRoom && (
        <p>
          <strong>{t("storage.no_room")}</strong>
        </p>
      )}
      {store.trouble === "damaged" && (
        <p>
          {noRoom && handed !== null ? (
            <Button onClick={discard}>{t("storage.discard")}</Button>
          ) : (
            <Button onClick={() => setNoRoom(!store.setAside())}>{t("storage.set_aside")}</Button>
          )}
        </p>
      )}
    </>
  );
}
