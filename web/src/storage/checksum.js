/**
 * The CRC-32 of a text's UTF-8, as Python's `zlib.crc32` gives it. The browser's own digests need HTTPS, and
 * would answer too late for the first frame.
 * @param {string} text
 */
export function checksum(text) {
  let sum = -1;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
