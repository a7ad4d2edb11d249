"""`rulebook serve`."""

from typing import BinaryIO

from rulebook.protocol import LONGEST_LINE, Server


def serve(requests: BinaryIO, responses: BinaryIO) -> None:
    server = Server()
    # One byte too many is enough for the server to refuse a line; the rest is never held.
    while line := requests.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = requests.readline(LONGEST_LINE)
        response = server.handle_line(line) if line.strip() else None
        if response is not None:
            responses.writelines([response.encode(), b"\n"])
            responses.flush()
