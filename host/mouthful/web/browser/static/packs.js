// Downloads the large files. They are packed already, so any host sends them small, whatever it
// knows of their types.

const download = fetch; // python.js puts another in its place for a while

export class Packs {
  #packs;
  #onProgress;
  #wantedBytes = 0;
  #receivedBytes = 0;

  // `packs` gives each one's `url` and `bytes` by name.
  constructor(packs, onProgress) {
    [this.#packs, this.#onProgress] = [packs, onProgress];
  }

  async stream(name) {
    const { url, bytes } = this.#packs[name];
    this.#wantedBytes += bytes;
    const response = await download(new URL(url, import.meta.url));
    if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
    const transform = (chunk, onward) => {
      this.#receivedBytes += chunk.length;
      this.#onProgress(this.#receivedBytes / this.#wantedBytes);
      onward.enqueue(chunk);
    };
    return response.body.pipeThrough(new TransformStream({ transform }));
  }

  async bytes(name) {
    return new Response(await this.stream(name)).arrayBuffer();
  }

  async gunzipped(name) {
    const stream = (await this.stream(name)).pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer();
  }
}
