"""What users keep: share links and drafts. Every released format must stay readable."""
