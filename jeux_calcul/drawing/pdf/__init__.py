"""The pen on A4 pages."""
