import { useEffect, useRef, useState } from "preact/hooks";

/** `copy` puts the text of the element that has `source` as its ref on the clipboard. */
export function useCopy<Source extends HTMLElement>() {
  const source = useRef<Source>(null);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), 2000) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = () => {
    if (source.current) getSelection()?.selectAllChildren(source.current);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is absent over plain HTTP.
    setCopied(document.execCommand("copy"));
  };
  return { source, copy, isCopied };
}
