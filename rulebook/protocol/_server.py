"""JSON-RPC 2.0 itself: envelopes, batches and error objects."""

import json
from math import isfinite
from typing import Final, cast

from rulebook import DecodeError, RulebookError, to_data, to_json
from rulebook._core.inputs import LARGEST, show, suggest
from rulebook._json.decoding import decode
from rulebook._json.parsing import MOST_BYTES, parse_json
from rulebook._json.shapes import Json
from rulebook.protocol._messages import METHODS
from rulebook.protocol._methods import (
    LONGEST_REPLY,
    Methods,
    NoSuchMatch,
    Refused,
    ReplyTooLong,
    TooManyMatches,
)
from rulebook.protocol._requests import params_shape

LONGEST_LINE: Final[int] = MOST_BYTES
"""The maximum size of a request in bytes. Code that reads requests need not buffer more."""

# The error codes of JSON-RPC itself.
_UNREADABLE: Final = -32700
_NO_REQUEST: Final = -32600
_NO_METHOD: Final = -32601
_BAD_PARAMS: Final = -32602
_INTERNAL: Final = -32603
# Our own error codes.
_REFUSED: Final = 1
_CODES: Final[dict[type, int]] = {NoSuchMatch: 2, TooManyMatches: 3, ReplyTooLong: 4}

_LARGEST_BATCH: Final = 1000
# A call that changes a match answers with a status, which is far shorter than this. A call runs
# only if so much room is left, so the error for a long reply never hides a change.
_ROOM_FOR_A_STATUS: Final = 1_000_000


class Server:
    """Keeps matches in memory, and answers JSON-RPC 2.0 requests about them.

    It does no I/O: you pass each request to `handle_line` or `handle`, and send the response
    yourself. Neither method raises an exception. Any problem is returned as a JSON-RPC error.
    """

    def __init__(self) -> None:
        self._methods = Methods()

    def handle_line(self, line: str | bytes) -> str | None:
        """Answer a request that is given as JSON text.

        Args:
            line: The JSON of one request, or of a batch (a list of requests).

        Returns:
            The response as one line of JSON, without a newline at the end. If anything is wrong,
            the response has an error object. The result is `None` for a notification, which is
            a request without an `id`, and for a batch that has only notifications.

        Example:
            >>> rulebook.protocol.Server().handle_line("[]")
            '{"jsonrpc":"2.0","id":null,"error":{"code":-32600,"message":"a batch has ..."}}'
        """
        try:
            message = parse_json(line)
        except DecodeError as error:
            return _error(None, _UNREADABLE, str(error))
        return _Reply(self._methods).to_message(message)

    def handle(self, request: object) -> Json:
        """Answer a request that has already been parsed from JSON.

        Args:
            request: One request as a dict, or a batch of requests as a list.

        Returns:
            The response as a dict, or a list of responses for a batch. As with `handle_line`, a
            problem is reported as an error object, and a notification gives `None`.

        Example:
            >>> params = {"config": {"game": "ukai"}, "seed": "1"}
            >>> request = {"jsonrpc": "2.0", "id": 1, "method": "new", "params": params}
            >>> list(rulebook.protocol.Server().handle(request)["result"])
            ['match', 'revision', 'to_act', 'deadline_ms', 'result']
        """
        response = _Reply(self._methods).to_message(request)
        return None if response is None else cast("Json", json.loads(response))


class _Reply:
    """Answers one message. Each result becomes text at once, which takes far less memory."""

    def __init__(self, methods: Methods) -> None:
        self._methods = methods
        self._room = LONGEST_REPLY

    def to_message(self, message: object) -> str | None:
        if not isinstance(message, list):
            return self._to_request(message)
        if not 1 <= len(message) <= _LARGEST_BATCH:
            return _error(None, _NO_REQUEST, f"a batch has 1 to {_LARGEST_BATCH} requests")
        responses = ",".join(filter(None, map(self._to_request, message)))
        return f"[{responses}]" if responses else None

    def _to_request(self, request: object) -> str | None:
        if not isinstance(request, dict) or not _is_id(request.get("id")):
            return _error(None, _NO_REQUEST, "a request is an object, whose id is text or a number")
        ident, method = request.get("id"), request.get("method")
        if request.get("jsonrpc") != "2.0" or not isinstance(method, str):
            return _error(ident, _NO_REQUEST, 'a request has "jsonrpc": "2.0", and a method')
        if not isinstance(params := request.get("params", {}), dict | list):
            return _error(ident, _NO_REQUEST, "a request's params are an object")
        response = self._call(ident, method, params)
        return response if "id" in request else None

    def _call(self, ident: Json, method: str, params: object) -> str:
        if method not in METHODS:
            why = f"there is no method {show(method)}; {suggest(method, METHODS)}"
            return _error(ident, _NO_METHOD, why)
        if self._room < _ROOM_FOR_A_STATUS:
            return _too_long(ident)
        try:
            checked = decode(params_shape(METHODS[method][0]), params)
            result = to_json(self._methods.call(method, checked))
        except Refused as error:
            message, violation = error.args
            return _error(ident, _REFUSED, message, data=to_data(violation))
        except RulebookError as error:
            return _error(ident, _CODES.get(type(error), _BAD_PARAMS), str(error))
        except Exception as error:  # one game's bug must not end every other match
            return _error(ident, _INTERNAL, f"internal error: {type(error).__name__}")
        self._room -= len(result)
        return _too_long(ident) if self._room < 0 else _response(ident, "result", result)


def _is_id(value: object) -> bool:
    if type(value) is int:
        return abs(value) <= LARGEST
    return value is None or type(value) is str or (type(value) is float and isfinite(value))


def _response(ident: Json, key: str, value_as_json: str) -> str:
    return f'{{"jsonrpc":"2.0","id":{json.dumps(ident)},"{key}":{value_as_json}}}'


def _error(ident: Json, code: int, message: str, **more: Json) -> str:
    error = {"code": code, "message": message, **more}
    return _response(ident, "error", json.dumps(error, separators=(",", ":")))


def _too_long(ident: Json) -> str:
    why = f"a reply holds at most {LONGEST_REPLY} bytes of results; ask for less at a time"
    return _error(ident, _CODES[ReplyTooLong], why)
