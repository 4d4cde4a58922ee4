"""Cards, suits and chips as vector drawings, for the screen and for paper."""
