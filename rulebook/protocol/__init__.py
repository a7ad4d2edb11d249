"""Run matches over JSON-RPC 2.0, so that a program in any language can use the library.

There is no authentication: a caller can move for anyone and read every secret. Connect only a
program that you trust, such as your own game server, and never a player.
"""

from rulebook.protocol._schema import schema
from rulebook.protocol._server import LONGEST_LINE, Server

__all__ = ["LONGEST_LINE", "Server", "schema"]
