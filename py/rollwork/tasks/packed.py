"""A collection as the built site holds it: an index, and the problems' files in shards."""

import zlib

INDEX = "index.json"
"""A row for each problem: its id, its title, whether it can be checked, and its link if that does
not follow from its id."""
SOURCE = "https://github.com/testcase-ac/testcase-ac"
LICENCE = "LICENSE.txt"


def shard_of(id: str, shards: int) -> str:
    """A file with the texts of a few problems, by id and name. It is found without the index."""
    return f"{zlib.crc32(id.encode()) % shards}.json"


def usual_link(id: str) -> str:
    prefix, _, number = id.partition("-")
    return f"https://www.acmicpc.net/problem/{number}" if prefix == "boj" else ""
