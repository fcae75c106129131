// Files go to and from Python as base64, and to the user by a link.

export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export function fileOf({ name, data }, type = "application/octet-stream") {
  return new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name, { type });
}

// Makes a link save this file, and lets go of any that it saved before.
export function offer(link, file) {
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  // An app on an iPhone's home screen downloads nothing, but its share sheet has "Save to Files".
  link.onclick = (event) => {
    if (!navigator.standalone) return;
    event.preventDefault();
    navigator.share({ files: [file] }).catch(() => {});
  };
  return link;
}

// The link stays in view, as a browser may refuse to save so long after the tap that asked for it.
export function save(link, file) {
  Object.assign(offer(link, file), { textContent: file.name, hidden: false }).click();
}
