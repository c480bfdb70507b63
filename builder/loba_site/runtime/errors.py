"""The one error that packing the runtime raises."""


class RuntimeSetupError(Exception):
    """The runtime could not be fetched or packed. The message says why, and what to do."""
