"""The data folder: match files, the library, seat keys, saved mazes and drafts."""
