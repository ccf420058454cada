"""One pen, which draws to SVG, to PDF or on a matplotlib figure."""
