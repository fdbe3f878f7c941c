"""Drafts of version 1, which had a slot for each problem, become entries of Recent."""

from rollwork.session.recent import Kind, Recent
from rollwork.session.storage import Records

_KINDS: dict[str, Kind] = {"earlier": "input", "code": "code", "input": "input"}


def migrate(old: Records, recent: Recent) -> dict[str, str]:
    """Gives the record of what was shown last, or an empty one.

    It runs at every start, because a tab of the older release may have written more since.
    """
    last = old.read("last")
    shown_slot, choice = f"input:{last.get('draft')}", last.get("problem", "auto")
    shown = {"text": "", "choice": choice} if last.get("draft") == "blank" else {}
    slots = [name for name in old.names() if name.partition(":")[0] in _KINDS]
    is_all_stored = True
    for slot in sorted(slots, key=lambda slot: (slot == shown_slot, slot.startswith("input"))):
        record = old.read(slot)
        if not record.get("text"):
            continue
        name, _, problem = slot.partition(":")
        problem = "" if problem == "unread" else problem
        detail = "python" if name == "code" else choice if slot == shown_slot else "auto"
        entry = recent.new_entry(_KINDS[name], record["text"], problem, detail)
        entry = entry._replace(id=(recent.twin_of(entry) or entry).id)
        # The slot goes first, as there may be no room for both.
        old.remove(slot)
        if not recent.try_to_keep(entry):
            old.write(slot, record)
            is_all_stored = False
        if slot == shown_slot and record.get("source") == "page":
            shown = {"text": entry.text, "origin": "example", "choice": choice}
        elif slot == shown_slot:
            shown = {"entry": entry.id, "choice": choice}
    if is_all_stored:
        old.remove("last")
    return shown
