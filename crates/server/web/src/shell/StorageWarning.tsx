import { useLayoutEffect, useState } from "preact/hooks";
import { STORAGE_FAILED } from "../storage/stored";

export function StorageWarning() {
  const [hasFailed, setFailed] = useState(false);
  useLayoutEffect(() => {
    const onFailure = () => setFailed(true);
    addEventListener(STORAGE_FAILED, onFailure);
    return () => removeEventListener(STORAGE_FAILED, onFailure);
  }, []);
  if (!hasFailed) return null;
  return (
    <p class="notice warning centred no-print" role="alert">
      This browser’s storage is full or switched off. New drafts and seats will be lost when this page is closed.
    </p>
  );
}
