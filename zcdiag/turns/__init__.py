"""Joins the readers' fragments into turns, and says what happened in each."""
