"""Unfinished games that wait while another of their kind is played."""
