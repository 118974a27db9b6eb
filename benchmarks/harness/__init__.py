"""What `peers.py` and `speed.py` are built from."""
