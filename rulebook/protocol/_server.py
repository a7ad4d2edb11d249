"""JSON-RPC 2.0 itself: envelopes, batches and error objects."""

import json
from math import isfinite
from typing import Final

from rulebook import DecodeError, RulebookError, to_data
from rulebook._json.decoding import decode
from rulebook._json.limits import MOST_BYTES
from rulebook._json.shapes import Json
from rulebook._json.text import parse_json
from rulebook._kernel.inputs import LARGEST, show, suggest
from rulebook.protocol._messages import METHODS
from rulebook.protocol._methods import Methods, NoSuchMatch, Refused, TooManyMatches
from rulebook.protocol._schema import message_shape

_UNREADABLE, _NO_REQUEST, _NO_METHOD, _BAD_PARAMS, _INTERNAL = (
    -32700,
    -32600,
    -32601,
    -32602,
    -32603,
)
LONGEST_LINE: Final[int] = MOST_BYTES
"""The most bytes that a message may have, so a transport need never hold more."""

_REFUSED: Final = 1
_CODES: Final[dict[type, int]] = {NoSuchMatch: 2, TooManyMatches: 3}
_LARGEST_BATCH: Final = 1000


class Server:
    """Holds open matches and answers requests about them. It does no I/O, and never raises."""

    def __init__(self) -> None:
        self._methods = Methods()

    def handle_line(self, line: str | bytes) -> str | None:
        """The response to one message in JSON, as one line without its line end.

        It is `None` for a notification. Whatever is wrong comes back as an error object.

        Example:
            >>> rulebook.protocol.Server().handle_line("[]")
            '{"jsonrpc":"2.0","id":null,"error":{"code":-32600,"message":"a batch has ..."}}'
        """
        try:
            request = parse_json(line)
        except DecodeError as error:
            response: Json = _error(None, _UNREADABLE, str(error))
        else:
            response = self.handle(request)
        return None if response is None else json.dumps(response, separators=(",", ":"))

    def handle(self, request: object) -> Json:
        """Like `handle_line`, with dicts and lists.

        Example:
            >>> params = {"config": {"game": "ukai"}, "seed": "1"}
            >>> request = {"jsonrpc": "2.0", "id": 1, "method": "new", "params": params}
            >>> list(rulebook.protocol.Server().handle(request)["result"])
            ['match', 'revision', 'to_act', 'deadline_ms', 'result']
        """
        if not isinstance(request, list):
            return self._respond(request)
        if not 1 <= len(request) <= _LARGEST_BATCH:
            return _error(None, _NO_REQUEST, f"a batch has 1 to {_LARGEST_BATCH} requests")
        return [response for response in map(self._respond, request) if response] or None

    def _respond(self, request: object) -> Json:
        if not isinstance(request, dict) or not _is_id(request.get("id")):
            return _error(None, _NO_REQUEST, "a request is an object, whose id is text or a number")
        ident, method = request.get("id"), request.get("method")
        if request.get("jsonrpc") != "2.0" or not isinstance(method, str):
            return _error(ident, _NO_REQUEST, 'a request has "jsonrpc": "2.0", and a method')
        if not isinstance(params := request.get("params", {}), dict | list):
            return _error(ident, _NO_REQUEST, "a request's params are an object")
        response = self._call(ident, method, params)
        return response if "id" in request else None

    def _call(self, ident: Json, method: str, params: object) -> Json:
        if method not in METHODS:
            why = f"there is no method {show(method)}; {suggest(method, METHODS)}"
            return _error(ident, _NO_METHOD, why)
        try:
            reply = self._methods.call(method, decode(message_shape(METHODS[method][0]), params))
            return {"jsonrpc": "2.0", "id": ident, "result": to_data(reply)}
        except Refused as error:
            message, violation = error.args
            return _error(ident, _REFUSED, message, data=to_data(violation))
        except RulebookError as error:
            return _error(ident, _CODES.get(type(error), _BAD_PARAMS), str(error))
        except Exception as error:  # one game's bug must not end every other match
            return _error(ident, _INTERNAL, f"internal error: {type(error).__name__}")


def _is_id(value: object) -> bool:
    if type(value) is int:
        return abs(value) <= LARGEST
    return value is None or type(value) is str or (type(value) is float and isfinite(value))


def _error(ident: Json, code: int, message: str, **more: Json) -> Json:
    return {"jsonrpc": "2.0", "id": ident, "error": {"code": code, "message": message, **more}}
