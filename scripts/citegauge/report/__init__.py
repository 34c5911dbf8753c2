"""Puts what the marts hold into words, tables and charts. It computes nothing."""
