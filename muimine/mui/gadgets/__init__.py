"""The gadgets and requesters that windows are built from."""
