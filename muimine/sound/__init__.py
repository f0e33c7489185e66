"""Making sound: the tracker that plays tunes, and our own effects. It knows of no device."""
