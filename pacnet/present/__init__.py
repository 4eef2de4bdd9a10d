"""What a screen shows and what a click means, with no toolkit. Start at `viewer.Viewer`."""
