"""jsonschema does without this optional module, whose grammar costs each process a second."""

raise ImportError
