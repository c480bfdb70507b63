"""Reads a QR code off the screen, as a camera would."""

import base64
from pathlib import Path

JSQR = Path(__file__).parents[2] / "tools/node_modules/jsqr/dist/jsQR.js"
DECODE = """async (png) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return jsQR(pen.getImageData(0, 0, image.width, image.height).data, image.width, image.height)?.data;
}"""


def scanned(code):
    code.page.evaluate(JSQR.read_text("utf-8"))
    return code.page.evaluate(DECODE, base64.b64encode(code.screenshot()).decode())
