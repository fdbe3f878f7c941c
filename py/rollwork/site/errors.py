"""Why a site could not be built or served."""


class SiteError(Exception):
    """The message is the whole of what the user is told."""

    def __init__(self, message: str, where: str = "rollwork") -> None:
        super().__init__(f"{where}: {message}")
