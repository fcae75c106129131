// Makes the browser's Back close the dialog that is on top, and not leave the site.
//
// Each open dialog has an entry in the browser's history. One that is closed in another way leaves
// its entry, since going back takes a while. The next dialog uses that entry, and Back skips it.

const closers = [];
let depth = depthOf(history.state);

// Returns a function to call once the dialog has closed.
export function closeOnBack(close) {
  closers.push(close);
  while (depth < closers.length) history.pushState({ depth: ++depth }, "");
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

function depthOf(state) {
  return state?.depth ?? 0;
}

addEventListener("popstate", (event) => {
  const wentBack = depthOf(event.state) < depth;
  depth = depthOf(event.state);
  const closing = closers.splice(depth).reverse();
  for (const close of closing) close();
  if (wentBack && closing.length === 0) history.back();
});
