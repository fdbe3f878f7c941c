"""A class's work as course sites hand it over, and the table that is saved of it."""

import csv
import io
import zipfile

from tests.support.page import PATIENCE


def zipped(files, encoding=None, method=zipfile.ZIP_DEFLATED):
    """With an `encoding`, names are written in it and not marked, as Windows and macOS do."""

    class Entry(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):  # noqa: N802
            if encoding is None:
                return super()._encodeFilenameFlags()
            return self.filename.encode(encoding), self.flag_bits

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(Entry(name), content, method)
    return buffer.getvalue()


def table_in(saved):
    assert saved.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"), newline="")))


def check_class(app, files):
    """Gives the page a class, and waits until its table is whole."""
    app["#tab-class"].click()
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    app["#class-files"].set_input_files(chosen, timeout=PATIENCE)
    app["#class-csv:enabled"].wait_for(timeout=4 * PATIENCE)
