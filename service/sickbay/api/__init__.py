"""The HTTP API: a request is read, checked by marshmallow, played by the rules and written back."""
