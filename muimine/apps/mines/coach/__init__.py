"""Lessons and drills: small exercises, played on a field of their own."""
