"""A game of one's own: maze, deck and rule files, the built-in mazes, the generator, and editing.

Bytes and text come in, values go out. `pacnet.runtime.storage.saved_mazes` does the reading and writing.
"""
