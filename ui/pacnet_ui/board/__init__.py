"""The board. It knows no rules: it is handed positions, moments and overlays, and draws them.

`view.BoardView` is the widget, `camera.Camera` takes pictures with no widget, and `art` paints
the pieces and dice for anyone. All measures are in cells.
"""
