"""Quick taps of a finger. Each carries its own time, so nothing hangs on the machine's speed."""

import time


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_at(page, point, when):
    """A tap on whatever is at `point`, made when `time.time()` read `when`."""
    screen = page.context.new_cdp_session(page)
    for phase, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points, "timestamp": when})
    page.evaluate("new Promise(requestAnimationFrame)")
    screen.detach()


def tap_quickly(*controls, gap_ms=150):
    """Taps where each control lies now, whatever the earlier taps bring there."""
    page = controls[0].page
    controls[0].click(trial=True)
    # Well after any tap before these.
    start = page.last_tap = max(time.time(), getattr(page, "last_tap", 0)) + 2
    for number, point in enumerate([centre(control) for control in controls]):
        tap_at(page, point, start + number * gap_ms / 1000)


def double_tap(control, gap_ms=150):
    tap_quickly(control, control, gap_ms=gap_ms)
