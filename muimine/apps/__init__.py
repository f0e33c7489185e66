"""The applications that the Workbench hosts. None imports another."""
