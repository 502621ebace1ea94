let loading: Promise<unknown> | undefined;

/** The first download holds only the frame's styles. This fetches the sheet with all of them, which the page names. */
export const fetchStyles = () =>
  (loading ??= new Promise((resolve, reject) => {
    const href = document.querySelector<HTMLMetaElement>("meta[name=styles]")!.content;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: resolve });
    link.onerror = () => {
      link.remove();
      loading = undefined;
      reject(new TypeError("The style sheet did not load."));
    };
    document.head.append(link);
  }));
