"""Matches over JSON-RPC 2.0, for a trusted host in any language."""

from rulebook.protocol._schema import schema
from rulebook.protocol._server import LONGEST_LINE, Server

__all__ = ["LONGEST_LINE", "Server", "schema"]
