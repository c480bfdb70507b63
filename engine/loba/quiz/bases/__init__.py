"""The base classes that several kinds of question share."""
