"""What crosses the network, as typed values and as bytes."""
