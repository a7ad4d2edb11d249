export class ProtocolError extends Error {
  name = "ProtocolError";

  constructor(message, code) {
    super(message);
    this.code = code;
  }
}

export class IllegalAction extends ProtocolError {
  name = "IllegalAction";

  constructor(message, violation) {
    super(message, 1);
    this.violation = violation;
  }
}

export class ConnectionError extends Error {
  name = "ConnectionError";
}
