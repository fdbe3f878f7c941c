"""Reading a problem's files from the user's disk."""

from collections.abc import Sequence

from rollwork.languages.catalogue import by_suffix
from rollwork.reading.errors import InputError
from rollwork.sentences import listed, tr, trn
from rollwork.session.any_problem.fields import names_in_a_problem
from rollwork.session.any_problem.files import ProblemFiles
from rollwork.web import dom, transfer
from rollwork.web.page import Page
from rollwork.web.transfer import called_back

_MOST_NAMED = 4


async def read_into(page: Page, problem: ProblemFiles, files: Sequence[dom.Element]) -> None:
    """Of a folder, only the files that lie directly in it."""
    by_name = {
        file.name: file
        for file in files
        if file.webkitRelativePath.count("/") < 2 and not file.name.startswith(".")
    }
    has_reference = any(name.startswith("correct") and by_suffix(name) for name in problem.texts)
    names = names_in_a_problem(by_name, has_reference=has_reference)
    texts, notices = {}, page.session.notices
    for name, new_name in names.items():
        file = by_name[name]
        try:
            # An empty answer is still an answer.
            texts[new_name] = await transfer.read_file(page, file) if file.size else "\n"
        except InputError as error:
            notices.say(transfer.not_opened(file, error))
    if len(texts) > 1 and has_reference and any(name.startswith("correct") for name in texts):
        texts = dict.fromkeys(problem.texts, "") | texts  # The folder again, as it is now.
    problem.take(texts)
    if unused := [name[:40] for name in by_name if name not in names]:
        notices.say(
            trn(
                "{count} file has no part in a problem, and was left out: {files}",
                "{count} files have no part in a problem, and were left out: {files}",
                len(unused),
                files=listed([*unused[:_MOST_NAMED], *["…"] * (len(unused) > _MOST_NAMED)]),
            )
        )
    elif not by_name:
        notices.say(tr("No files lie directly in that folder. Open the folder of one problem."))


async def dropped_files(entries: Sequence[dom.Element]) -> list[dom.Element]:
    """Those that were dropped, and those that lie directly in the folders that were."""
    files = []
    for entry in entries:
        inner = [entry]
        if entry.isDirectory:
            reader, inner = entry.createReader(), []
            while more := list(await called_back(reader.readEntries) or ()):
                inner += more
        files += [await called_back(each.file) for each in inner if each.isFile]
    return [file for file in files if file is not None]
