from support.tables import store

__all__ = ["store"]
