"""chasemaze: steer the @ to the *, through a maze or while it jumps about."""
