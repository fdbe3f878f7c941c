"""Remake the README's animation, docs/rollwork.webp, from the real page."""

from environment import prepare, run

run(prepare("test", "pictures"), "-m", "tools.record")
