"""No tool, and no game that it starts, may dial a relay or announce a table."""

import tests.local  # noqa: F401
