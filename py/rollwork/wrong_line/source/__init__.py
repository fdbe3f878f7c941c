"""What a solution's text tells, in any language."""
