"""The only part of the UI that talks to the runtime."""
