"""Preferences: one window for the settings of every application."""
