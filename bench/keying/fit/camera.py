"""What a camera and its codec do to a picture."""

import av
import cv2
import numpy as np

from canvas import LUMA, blurred

FRAMES = 3
# Limited-range BT.709.
TO_YUV = np.stack([219 * LUMA, 224 * ((0, 0, 1) - LUMA) / 1.8556, 224 * ((1, 0, 0) - LUMA) / 1.5748]).astype("f")
YUV_OFFSET = np.float32([16, 128, 128])


def _as_bytes(values):
    return np.clip(values + 0.5, 0, 255).astype(np.uint8)


def _noise_maker(canvas):
    strength = canvas.pick([0, canvas.between(0.7, 3.5), canvas.between(3, 12)], [1.5, 6, 2.5]) / 255
    shared, size = canvas.between(0, 1), canvas.pick([1, 1, 1.6])

    def noise():
        grid = (int(canvas.height / size), int(canvas.width / size), 4)
        grain = cv2.resize(canvas.rng.standard_normal(grid, np.float32), (canvas.width, canvas.height))
        return strength * (shared * grain[..., 3:] + (1 - 0.6 * shared) * grain[..., :3])

    return noise


def _to_planes(picture):
    yuv = cv2.transform(np.clip(picture, 0, 1), TO_YUV) + YUV_OFFSET
    chroma = cv2.resize(yuv, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    planes = [yuv[..., 0], chroma[..., 1], chroma[..., 2]]
    return _as_bytes(np.concatenate([plane.ravel() for plane in planes])).reshape(-1, picture.shape[1])


def _from_planes(canvas, planes, method):
    luma, chroma = planes[: canvas.height], planes[canvas.height :].reshape(2, canvas.height // 2, -1)
    # Encoders and decoders often disagree on whether chroma sits between two pixels or on the left one.
    shift = 0 if method == cv2.INTER_NEAREST else canvas.pick([0, 0.25, -0.25], [6, 3, 1])
    to_chroma = np.float32([[0.5, 0, shift - 0.25], [0, 0.5, -0.25]])
    flags, size = method | cv2.WARP_INVERSE_MAP, (canvas.width, canvas.height)
    full = [cv2.warpAffine(each.astype("f"), to_chroma, size, None, flags, cv2.BORDER_REPLICATE) for each in chroma]
    return cv2.transform(np.dstack([luma, *full]) - YUV_OFFSET, np.linalg.inv(TO_YUV))


def _through_h264(canvas, frames):
    encoder, decoder = av.CodecContext.create("libx264", "w"), av.CodecContext.create("h264", "r")
    encoder.width, encoder.height, encoder.pix_fmt, encoder.framerate = canvas.width, canvas.height, "yuv420p", 30
    encoder.options = {"crf": str(canvas.pick([16, 18, 20, 22, 24, 28])), "preset": "faster"}
    encoder.thread_count = decoder.thread_count = 1
    packets = []
    for index, planes in enumerate(frames):
        frame = av.VideoFrame.from_ndarray(planes, "yuv420p")
        frame.pts = index
        packets += encoder.encode(frame)
    decoded = [frame for packet in [*packets, *encoder.encode(None), None] for frame in decoder.decode(packet)]
    return decoded[-1].to_ndarray()


def _through_jpeg(canvas, picture):
    _, data = cv2.imencode(
        ".jpg", _as_bytes(255 * picture[..., ::-1]), [cv2.IMWRITE_JPEG_QUALITY, canvas.count(65, 97)]
    )
    return cv2.imdecode(data, cv2.IMREAD_COLOR_RGB) / np.float32(255)


def filmed(canvas, picture):
    """The picture in 8-bit steps, and the one that is halved for the key. Video's own chroma is used at half size."""
    if canvas.chance(0.2):
        luma = picture @ LUMA
        picture = picture + canvas.between(0.2, 1) * (luma - blurred(luma, canvas.between(0.7, 1.5)))[..., None]
    noise = _noise_maker(canvas)
    codec = canvas.pick(["h264", "jpeg", "planes", "none"], [62, 15, 8, 15])
    if codec in ("jpeg", "none"):
        picture = picture + noise()
        pictures = [_through_jpeg(canvas, picture) if codec == "jpeg" else picture] * 2
    else:
        frames = [_to_planes(picture + noise()) for _ in range(FRAMES)]
        planes = _through_h264(canvas, frames) if codec == "h264" else frames[0]
        method = canvas.pick([cv2.INTER_LINEAR, cv2.INTER_CUBIC, cv2.INTER_NEAREST], [6, 3, 1])
        picture = _from_planes(canvas, planes, method)
        is_video = method == cv2.INTER_LINEAR and canvas.chance(0.7)
        pictures = [picture, _from_planes(canvas, planes, cv2.INTER_NEAREST) if is_video else picture]
    return [_as_bytes(255 * each) / np.float32(255) for each in pictures]
