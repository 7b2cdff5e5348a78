"""A screenshot as a PNG of 256 colours. In full colour, the wood's grain makes it far larger."""

import struct
import zlib
from base64 import b64decode, b64encode

import numpy as np

COLOURS = 256

_PIXELS = """async png => {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  return [image.width, btoa(Array.from(data, byte => String.fromCharCode(byte)).join(""))];
}"""


def shrink(png, blank_page):
    """The page only decodes the picture."""
    width, rgba = blank_page.evaluate(_PIXELS, b64encode(png).decode())
    pixels = np.frombuffer(b64decode(rgba), np.uint8).reshape(-1, 4)[:, :3]
    colours, colour_of_pixel, counts = np.unique(
        pixels, axis=0, return_inverse=True, return_counts=True
    )
    groups = _group(colours, counts)
    entry_of_colour = np.zeros(len(colours), np.uint8)
    for entry, group in enumerate(groups):
        entry_of_colour[group] = entry
    means = [np.average(colours[group], axis=0, weights=counts[group]) for group in groups]
    palette = np.round(means).astype(np.uint8)
    return _encode(entry_of_colour[colour_of_pixel].reshape(-1, width), palette)


def _group(colours, counts):
    """Halves the most varied group along its most varied channel, until the palette is full."""
    # Square roots spend more of the palette on the dark shades, where bands show most.
    shades = np.sqrt(colours.astype(float))

    def measured(group):
        """Common colours weigh more, but not so much that a small bright mark loses its own."""
        return shades[group].var(axis=0) * (counts[group] ** 0.25).sum(), group

    groups = [measured(np.arange(len(colours)))]
    while len(groups) < min(COLOURS, len(colours)):
        groups.sort(key=lambda group: group[0].max())
        spread, group = groups.pop()
        channel = shades[group, spread.argmax()]
        lower = channel < channel.mean()
        groups += [measured(group[lower]), measured(group[~lower])]
    return [group for _, group in groups]


def _encode(rows, palette):
    height, width = rows.shape
    unfiltered = np.pad(rows, ((0, 0), (1, 0)))
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + palette.tobytes(),
        b"IDAT" + zlib.compress(unfiltered.tobytes(), 9),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
