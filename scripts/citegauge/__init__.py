"""Moves rows in and out of the citegauge dbt project."""
