// Files go to and from Python as base64.

export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

// Makes a link save this file, and lets go of any that it saved before.
export function offer(link, name, base64, type = "application/octet-stream") {
  URL.revokeObjectURL(link.href);
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  return link;
}
